pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Model
import Handlab.Ui

// Lies over a chart, so that each of its parts can be pointed at, reached by key and read aloud.
FocusGroup {
    id: root

    required property RowModel parts

    signal pointed(part: chartPart, on: bool)
    signal picked(part: chartPart)

    anchors.fill: parent
    count: parts.count

    Repeater {
        model: root.parts

        HoverButton {
            required property chartPart row
            required property int index

            x: row.area.x
            y: row.area.y
            width: row.area.width
            height: row.area.height
            text: row.name
            focus: index === root.current
            Accessible.role: Accessible.Cell
            Accessible.description: row.value
            Accessible.selected: row.lit
            Accessible.checked: row.decides
            onPointed: on => root.pointed(row, on)
            onClicked: root.picked(row)
        }
    }
}
