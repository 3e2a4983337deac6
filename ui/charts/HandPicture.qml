import QtQuick
import Handlab.Model
import Handlab.Ui

// The frequency table with the histogram as its margin, their headings, and the sentence that reads them.
Item {
    id: root

    required property HandTablesModel tables
    property bool showsArrays: false
    property real split: 0
    property real gap: Theme.px(8)
    property bool withoutMargin: false
    property real fontSize: Theme.small
    // The number of the first heading; 0 for none.
    property int number: 0
    property alias frequencyNote: frequency.subtitle
    property alias histogramNote: histogram.subtitle
    property alias frequencyTools: frequency.tools
    property alias histogramTools: histogram.tools
    readonly property alias parts: chart.parts
    readonly property alias gutter: chart.gutter
    readonly property real chartTop: chart.y
    // A wide margin has room for the sentence and the arrays in its own lines.
    readonly property bool wide: split > 0 || width >= 52.5 * fontSize
    readonly property string pictureName: chart.label

    signal pointed(part: chartPart, on: bool)
    signal picked(part: chartPart)

    Heading {
        id: frequency

        width: chart.marginLeft - (root.withoutMargin ? 0 : chart.gap)
        height: Theme.px(26)
        number: root.number
        title: qsTr("Frequency table")
        code: root.showsArrays && root.wide ? root.tables.frequencyArray : ""
        codeName: "frequencyArray"
    }

    Heading {
        id: histogram

        x: chart.marginLeft + 0.4 * root.fontSize
        width: root.width - x
        height: frequency.height
        visible: !root.withoutMargin
        number: root.number > 0 ? root.number + 1 : 0
        title: qsTr("Histogram")
        code: root.showsArrays && root.wide ? root.tables.histogramArray : ""
        codeName: "histogramArray"
    }

    Chart {
        id: chart

        y: frequency.height + Theme.px(4)
        width: root.width
        height: root.height - y - (root.wide ? 0 : below.height + Theme.tight)
        model: root.tables.picture
        label: qsTr("Frequency table and histogram")
        duration: Theme.journey
        split: root.split
        gap: root.gap
        withoutMargin: root.withoutMargin
        fontSize: root.fontSize
        Accessible.description: root.tables.sentence

        ChartParts {
            parts: chart.parts
            onPointed: (part, on) => root.pointed(part, on)
            onPicked: part => root.picked(part)
        }
    }

    Column {
        id: below

        anchors.bottom: parent.bottom
        x: root.wide ? histogram.x : 0
        width: root.width - x
        visible: !root.withoutMargin

        Label {
            objectName: "histogramSentence"
            width: parent.width
            height: root.wide ? chart.footer : 2.5 * root.fontSize
            text: root.tables.sentence
            font.pixelSize: root.fontSize * 1.15
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.small
            wrapMode: Text.Wrap
        }

        Label {
            visible: root.showsArrays && !root.wide
            text: root.tables.frequencyArray + "\n" + root.tables.histogramArray
            code: true
        }
    }
}
