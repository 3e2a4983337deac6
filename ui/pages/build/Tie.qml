import QtQuick
import Handlab.Ui

// A bracket from a rule down to a row of the histogram that it read.
Item {
    id: root

    required property real from
    required property real to

    y: from - Theme.stroke / 2
    height: Math.max(to - from + Theme.stroke, 0)
    clip: true

    Rectangle {
        x: -width / 2
        width: 2 * root.width
        height: root.height
        radius: Theme.controlRadius
        color: "transparent"
        border.width: Theme.stroke
        border.color: Theme.accent
    }
}
