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

    Words {
        text: root.steps.tally.frequencyArray
        code: true
        fontSizeMode: Text.HorizontalFit
        Layout.fillWidth: true
    }
    BlockColumns {
        chart: root.steps.tally.frequency
        label: qsTr("Frequency table")
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    Heading {
        title: qsTr("Histogram")
        tools: Words {
            text: root.steps.tally.histogramArray
            code: true
        }
    }
    BlockColumns {
        chart: root.steps.tally.histogram
        label: qsTr("Histogram")
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
}
