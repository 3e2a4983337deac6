pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Model
import Handlab.Ui

// A frequency table or a histogram, each column of which can be pointed at and is read aloud.
FocusGroup {
    id: root

    required property ChartModel chart
    required property string label

    signal pointed(id: int, on: bool)
    signal picked(id: int)

    count: chart.columns.count

    Chart {
        anchors.fill: parent
        model: root.chart
        label: root.label

        Repeater {
            model: root.chart.columns

            HoverButton {
                required property columnItem row
                required property int index

                x: index * width
                width: root.width / Math.max(root.count, 1)
                height: root.height
                text: row.name
                focus: index === root.current
                Accessible.role: Accessible.Cell
                Accessible.description: row.value
                Accessible.selected: row.lit
                onPointed: on => root.pointed(row.id, on)
                onClicked: root.picked(row.id)
            }
        }
    }
}
