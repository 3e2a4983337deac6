import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

ColumnLayout {
    id: root

    required property TablesModel tables
    required property PresenterState presenter
    required property Desktop desktop

    spacing: Theme.gap

    Panel {
        title: qsTr("Exact table")
        subtitle: root.tables.summary
        Layout.fillWidth: true
        Layout.fillHeight: true
        tools: [
            ProgressBar {
                work: root.tables.work
            },
            AxisToggle {
                tables: root.tables
            },
            ComboBox {
                implicitHeight: Theme.px(26)
                label: qsTr("Side by side")
                visible: !Theme.presenting
                model: root.tables.besideNames
                displayText: current > 0 ? currentText : label
                current: root.tables.besideIndex
                onChosen: index => root.tables.besideIndex = index
            },
            EnlargeButton {
                presenter: root.presenter
                panel: Focus.Chart
                name: qsTr("Exact table")
            },
            TableMenu {
                table: root.tables.table
                desktop: root.desktop
                presenter: root.presenter
            }
        ]

        FigureTable {
            table: root.tables.table
            label: qsTr("Exact table")
            Layout.fillWidth: true
            Layout.fillHeight: true
            onPicked: row => root.tables.selected = row
        }

        Note {
            visible: text !== ""
            text: root.tables.note
            color: Theme.maker
            Layout.fillWidth: true
        }
    }
    DetailPanel {
        tables: root.tables
        visible: root.tables.besideIndex <= 0 && root.presenter.focus === Focus.None
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(Theme.presenting ? 226 : 204)
    }
}
