pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Ui

// One line of a FigureTable.
Row {
    id: root

    required property list<string> cells
    required property list<real> widths
    property int textColumns: 1
    property bool heading: false
    property bool strong: false
    readonly property color ink: heading ? Theme.muted : Theme.text
    readonly property int fontSize: heading ? Theme.small : Theme.body

    Repeater {
        model: root.widths.length

        Label {
            required property int index

            width: root.widths[index] ?? 0
            height: root.height
            leftPadding: index === 0 ? Theme.px(8) : 0
            text: root.cells[index] ?? ""
            strong: root.strong
            color: root.ink
            font.pixelSize: root.fontSize
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(11)
            horizontalAlignment: index < root.textColumns ? Text.AlignLeft : Text.AlignRight
            Accessible.ignored: true
        }
    }
}
