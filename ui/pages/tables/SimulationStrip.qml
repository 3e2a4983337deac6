import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The dealing, and the picture that is not the large one.
RowLayout {
    id: root

    required property SimulationModel simulation
    required property TablesModel tables
    required property PictureModel picture

    spacing: Theme.px(8)

    DealingTable {
        simulation: root.simulation
        tables: root.tables
        Layout.fillHeight: true
        Layout.preferredWidth: Theme.px(Theme.presenting ? 650 : 620)
    }
    Panel {
        showsHeading: false
        Layout.fillWidth: true
        Layout.fillHeight: true

        Note {
            visible: root.picture.aside.empty
            text: root.picture.chart.empty ? "" : qsTr("Click a bar, to see its share settle as the deals go on.")
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
        PickableChart {
            visible: !root.picture.aside.empty
            model: root.picture.aside
            label: root.tables.sampleView === SampleView.Counts ? qsTr("Convergence") : qsTr("Observed beside expected")
            Layout.fillWidth: true
            Layout.fillHeight: true
            onPicked: (column, row, how) => root.picture.pick(column, row, how)
        }
    }
}
