import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

ColumnLayout {
    id: root

    required property SimulationModel simulation
    required property TablesModel tables
    required property PresenterState presenter
    required property Desktop desktop

    spacing: Theme.gap

    Panel {
        title: qsTr("Simulation")
        subtitle: root.simulation.summary
        Layout.fillWidth: true
        Layout.fillHeight: true
        tools: [
            ProgressBar {
                work: root.tables.work.busy || root.simulation.running ? root.tables.work : root.simulation.work
            },
            AxisToggle {
                tables: root.tables
            },
            TableMenu {
                table: root.simulation.table
                desktop: root.desktop
                presenter: root.presenter
            }
        ]

        FigureTable {
            table: root.simulation.table
            label: qsTr("Observed beside expected")
            Layout.fillWidth: true
            Layout.fillHeight: true
            onPicked: row => root.tables.selected = row
        }
        Note {
            objectName: "fairness"
            text: root.simulation.verdict
            color: Theme.text
            maximumLineCount: 2
            Layout.fillWidth: true
            Layout.preferredHeight: 2.7 * Theme.small
        }
    }
    RowLayout {
        spacing: Theme.gap
        Layout.fillHeight: false
        Layout.preferredHeight: Theme.px(204)

        DealingTable {
            simulation: root.simulation
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.px(Theme.presenting ? 610 : 560)
        }
        Panel {
            title: root.tables.selectedName
            subtitle: qsTr("its share by number of deals, in its 95 % band")
            Layout.fillWidth: true
            Layout.fillHeight: true

            Chart {
                model: root.simulation.convergence
                label: qsTr("Convergence")
                Layout.fillWidth: true
                Layout.fillHeight: true
                Accessible.description: root.simulation.summary
            }
        }
    }
}
