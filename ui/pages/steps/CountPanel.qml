import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The two tables, as far as they are filled.
Panel {
    id: root

    required property StepsModel steps

    title: qsTr("Frequency table")
    spacing: Theme.px(2)

    Label {
        text: root.steps.tables.frequencyArray
        code: true
        fontSizeMode: Text.HorizontalFit
        Layout.fillWidth: true
    }
    BlockColumns {
        chart: root.steps.tables.frequency
        label: qsTr("Frequency table")
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    Heading {
        title: qsTr("Histogram")
        tools: Label {
            text: root.steps.tables.histogramArray
            code: true
        }
    }
    BlockColumns {
        chart: root.steps.tables.histogram
        label: qsTr("Histogram")
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
}
