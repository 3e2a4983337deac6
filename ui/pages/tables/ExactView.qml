import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

ColumnLayout {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    readonly property TablesModel tables: workspace.tables

    spacing: Theme.gap

    Panel {
        title: qsTr("Exact table")
        subtitle: root.tables.summary
        Layout.fillWidth: true
        Layout.fillHeight: true
        tools: [
            WorkBar {
                work: root.tables.work
            },
            AxisToggle {
                tables: root.tables
            },
            Choice {
                implicitHeight: Theme.px(26)
                label: qsTr("Side by side")
                visible: !Theme.presenting
                options: [{ "value": "", "text": qsTr("Nothing beside it") }, ...root.workspace.hand.sizes, ...root.workspace.builtInRuleSets]
                current: root.tables.beside === "" ? undefined : root.tables.beside
                onChosen: value => root.tables.beside = value
            },
            TableMenu {
                table: root.tables.table
                desktop: root.desktop
                stage: root.workspace.stage
            }
        ]

        FigureTable {
            table: root.tables.table
            label: qsTr("Exact table")
            Layout.fillWidth: true
            Layout.fillHeight: true
            onPicked: row => root.tables.selected = row
        }
    }
    DetailPanel {
        tables: root.tables
        visible: root.tables.beside === ""
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(Theme.presenting ? 226 : 204)
    }
}
