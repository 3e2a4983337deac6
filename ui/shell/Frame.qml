import QtQuick
import QtQuick.Layouts
import QtQuick.Templates
import Handlab.Model
import Handlab.Ui

// The bars and the page between them. It scrolls only when zoomed in, or in a very small window.
Flickable {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    required property Exporter exporter
    readonly property Stage stage: workspace.stage
    readonly property bool presenting: stage.presenting
    readonly property bool showsLessons: workspace.lesson.open && !presenting
    readonly property int leastWidth: Theme.leastPage.width + (showsLessons ? Theme.sidePanel : 0)
    readonly property real footerHeight: presenting ? footer.height : 0

    contentWidth: Math.max(width, Theme.px(root.leastWidth))
    contentHeight: Math.max(height, Theme.px(Theme.leastPage.height))
    interactive: contentWidth > width || contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: Scroller {}
    ScrollBar.horizontal: Scroller {}

    ColumnLayout {
        width: root.contentWidth
        height: root.contentHeight
        spacing: 0

        TopBar {
            workspace: root.workspace
            desktop: root.desktop
            exporter: root.exporter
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
                desktop: root.desktop
                file: "pages/" + root.stage.page.charAt(0).toUpperCase() + root.stage.page.slice(1) + "Page.qml"
            }
            Pages {
                workspace: root.workspace
                desktop: root.desktop
                file: visible ? "shell/LessonPanel.qml" : ""
                visible: root.showsLessons
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.px(Theme.sidePanel) - Theme.gap
            }
        }
        Pages {
            id: footer

            workspace: root.workspace
            desktop: root.desktop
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
