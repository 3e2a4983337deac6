import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

ApplicationWindow {
    id: root

    required property Workspace workspace
    readonly property UserSettings settings: workspace.settings
    readonly property Stage stage: workspace.stage
    readonly property bool presenting: stage.presenting
    readonly property bool showsLessons: workspace.lesson.open && !presenting
    readonly property int leastWidth: Theme.leastPage.width + (showsLessons ? Theme.sidePanel : 0)
    property int visibilityBefore: Window.Windowed

    function rememberSize(): void {
        if (visibility === Window.Windowed) {
            settings.windowWidth = width;
            settings.windowHeight = height;
        }
    }

    minimumWidth: 800
    minimumHeight: 500
    title: "Handlab"
    color: Theme.window
    onClosing: event => {
        rememberSize();
        event.accepted = workspace.mayQuit();
    }
    onPresentingChanged: {
        if (presenting && visible)
            visibilityBefore = visibility;
        if (visible)
            visibility = presenting ? Window.FullScreen : visibilityBefore;
    }

    Binding {
        target: Theme
        property: "unit"
        value: Math.min(Math.max(Math.min(root.width / 1280, root.height / 720), 0.89), Math.max(root.width / root.leastWidth, 0.7)) * root.settings.zoom / 100
    }
    Binding {
        target: Theme
        property: "choice"
        value: root.settings.theme
    }
    Binding {
        target: Theme
        property: "suitColors"
        value: root.settings.suitColors
    }
    Binding {
        target: Theme
        property: "reducedMotion"
        value: root.settings.reducedMotion
    }
    Binding {
        target: Theme
        property: "presenting"
        value: root.stage.presenting
    }
    Connections {
        function onQuitAllowed(): void {
            Qt.callLater(root.close); // qmllint disable
        }

        target: root.workspace
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                root.workspace.openFile(host.pathOf(drop.urls[0]));
        }
    }
    Pages {
        workspace: root.workspace
        desktop: host
        file: root.workspace.asking ? "shell/UnsavedSheet.qml" : ""
    }
    Desktop {
        id: host
    }
    Exporter {
        id: camera

        objectName: "exporter"
        workspace: root.workspace
        slideInk: Theme.paperInk
    }
    WindowShortcuts {
        desktop: host
        workspace: root.workspace
    }

    // Scrolls only when zoomed in, or in a very small window.
    Flickable {
        id: viewport

        anchors.fill: parent
        contentWidth: Math.max(width, Theme.px(root.leastWidth))
        contentHeight: Math.max(height, Theme.px(Theme.leastPage.height))
        interactive: contentWidth > width || contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        ScrollBar.horizontal: Scroller {}

        ColumnLayout {
            width: viewport.contentWidth
            height: viewport.contentHeight
            spacing: 0

            TopBar {
                workspace: root.workspace
                desktop: host
                exporter: camera
                page: current
                visible: !root.presenting
                Layout.fillWidth: true
            }
            RowLayout {
                spacing: Theme.gap
                Layout.margins: Theme.gap
                Layout.bottomMargin: root.presenting ? Theme.px(4) : Theme.gap

                Pages {
                    id: current

                    objectName: "page"
                    workspace: root.workspace
                    desktop: host
                    file: "pages/" + root.stage.page.charAt(0).toUpperCase() + root.stage.page.slice(1) + "Page.qml"
                }
                Pages {
                    workspace: root.workspace
                    desktop: host
                    file: visible ? "shell/LessonPanel.qml" : ""
                    visible: root.showsLessons
                    Layout.fillWidth: false
                    Layout.preferredWidth: Theme.px(Theme.sidePanel) - Theme.gap
                }
            }
            Pages {
                workspace: root.workspace
                desktop: host
                file: root.presenting ? "shell/PresenterBar.qml" : ""
                visible: root.presenting
                Layout.fillHeight: false
                Layout.preferredHeight: implicitHeight
                Layout.leftMargin: Theme.px(18)
                Layout.rightMargin: Theme.gap
                Layout.bottomMargin: Theme.px(2)
            }
        }
    }
    Toast {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(28)
        stage: root.stage
    }
    Pages {
        id: sheet

        workspace: root.workspace
        desktop: host
        file: ""

        Connections {
            function onSheetWanted(name: string): void {
                sheet.file = "";
                sheet.file = "shell/" + name + "Sheet.qml";
            }

            target: root.stage
        }
    }
}
