import QtQuick
import Handlab.Model
import Handlab.Ui

// What lies over a card of the picker: its frame, a tick or a cross, and its badges.
Rectangle {
    id: root

    required property pickerItem row
    required property bool hovered
    readonly property bool held: row.held > 0

    color: "transparent"
    border.width: !held && !hovered ? 0 : row.lit ? Theme.px(3.5) : Theme.stroke
    border.color: row.lit ? Theme.text : Theme.accent

    Icon {
        anchors.centerIn: parent
        width: Math.min(root.width, root.height)
        height: width
        visible: root.row.dead
        name: "cross"
        color: Theme.error
    }
    Icon {
        x: Theme.px(4)
        y: parent.height - height - x
        width: Theme.px(15)
        height: width
        visible: root.held && root.row.mark === "" && root.height > root.width * 0.72
        name: "check"
        color: Theme.accent
    }
    Badge {
        x: parent.width - width - y
        y: -Theme.px(2)
        width: implicitWidth - Theme.px(5)
        text: root.row.mark || (root.row.wild ? "★" : "")
    }
    Badge {
        x: Theme.hairline
        y: parent.height - height - x
        width: parent.width - 2 * x
        text: root.row.badge
        color: Theme.tone(root.row.badgeTone)
    }
}
