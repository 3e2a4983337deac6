pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

Rectangle {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    required property Exporter exporter
    required property Item page
    readonly property HandModel hand: workspace.hand

    implicitHeight: Theme.px(48)
    color: Theme.panel

    Rectangle {
        y: parent.height - height
        width: parent.width
        height: Theme.hairline
        color: Theme.line
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(18)
        anchors.rightMargin: Theme.gap
        spacing: Theme.tight

        Words {
            text: "Handlab"
            strong: true
            color: Theme.accent
            font.pixelSize: Theme.large
            Layout.rightMargin: Theme.tight
        }
        Row {
            Repeater {
                model: root.workspace.stage.pages

                PageTab {
                    required property var modelData

                    text: modelData.text
                    current: root.workspace.stage.page === modelData.value
                    height: root.height
                    onClicked: root.workspace.stage.page = modelData.value
                }
            }
        }
        Item {
            Layout.fillWidth: true
        }
        Choice {
            label: qsTr("Rule set")
            text: root.hand.rulesName
            options: root.workspace.ruleSets
            current: options.find(option => option.text === text)?.value
            Layout.maximumWidth: Theme.px(180)
            onChosen: name => root.workspace.useRuleSet(name)
        }
        Choice {
            label: qsTr("Hand size")
            options: root.hand.sizes
            current: String(root.hand.size)
            onChosen: size => root.hand.size = Number(size)
        }
        ActionButton {
            text: qsTr("Lessons")
            primary: root.workspace.lesson.open
            onClicked: root.workspace.lesson.open = !primary
        }
        ActionButton {
            text: qsTr("Present")
            keys: "F5"
            glyph: "present"
            iconOnly: root.width < Theme.px(1275)
            onClicked: root.workspace.stage.presenting = true
        }
        CoverMenu {
            stage: root.workspace.stage
        }
        ExportMenu {
            workspace: root.workspace
            desktop: root.desktop
            exporter: root.exporter
            page: root.page
        }
        ActionButton {
            text: qsTr("Settings")
            glyph: "settings"
            iconOnly: true
            flat: true
            onClicked: root.workspace.stage.sheetWanted("Settings")
        }
        ActionButton {
            text: qsTr("Help")
            keys: "F1"
            glyph: "help"
            iconOnly: true
            flat: true
            onClicked: root.workspace.stage.sheetWanted("Help")
        }
    }
}
