pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Ui

// One card of the picker. `row` is as pickerRows makes it.
Spot {
    id: root

    required property var row
    readonly property bool held: row.held > 0

    signal alternate

    text: row.name
    enabled: row.code >= 0
    Accessible.ignored: row.code < 0
    Accessible.checkable: true
    Accessible.checked: held
    Accessible.description: row.dead ? qsTr("dead") : row.hint
    onPressAndHold: alternate()
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_X || event.key === Qt.Key_Menu;
        if (event.accepted)
            alternate();
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.RightButton
        onClicked: root.alternate()
    }
    CardFace {
        id: face

        anchors.fill: parent
        opacity: root.row.dead ? 0.3 : 1
        ink: root.held ? Theme.heldInk : Theme.ink
        code: root.row.code
        footer: badge.visible ? badge.height : 0
    }
    Rectangle {
        anchors.fill: parent
        visible: root.row.code >= 0 && (root.held || root.hovered)
        radius: face.radius
        color: "transparent"
        border.width: root.row.lit ? Theme.px(3.5) : Theme.stroke
        border.color: root.row.lit ? Theme.text : Theme.accent
    }
    // The rare marks are made only when needed: there are 52 of these at start-up.
    Repeater {
        model: root.row.dead ? 1 : 0

        Icon {
            anchors.centerIn: root
            width: Math.min(root.width, root.height)
            height: width
            name: "cross"
            color: Theme.error
        }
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
    Repeater {
        model: root.row.mark !== "" || root.row.wild ? 1 : 0

        Badge {
            anchors.right: root.right
            anchors.margins: -Theme.px(2)
            anchors.top: root.top
            width: implicitWidth - Theme.px(5)
            text: root.row.mark || "★"
        }
    }
    Badge {
        id: badge

        x: Theme.hairline
        y: parent.height - height - x
        width: parent.width - 2 * x
        text: root.row.badge
        color: Theme.tone(root.row.badgeTone)
    }
}
