import QtQuick
import QtQuick.Templates as T
import Handlab.Ui

// A switch that shows `on` and asks for the opposite; its owner keeps the state.
T.Switch {
    id: root

    property bool on: false
    property bool iconOnly: false

    signal switched(on: bool)

    implicitWidth: track.width + (iconOnly ? 0 : Theme.tight + label.implicitWidth)
    implicitHeight: Theme.px(26)
    opacity: enabled ? 1 : 0.4
    focusPolicy: Qt.TabFocus
    checked: on
    onToggled: {
        switched(checked);
        checked = Qt.binding(() => root.on);
    }

    contentItem: Item {
        Rectangle {
            id: track

            anchors.verticalCenter: parent.verticalCenter
            width: Theme.px(32)
            height: Theme.px(18)
            radius: height / 2
            color: root.on ? Theme.accent : Theme.well
            border.width: root.on ? 0 : Theme.hairline
            border.color: Theme.muted

            Rectangle {
                property real travel: root.on ? 1 : 0

                x: y + travel * (track.width - track.height)
                y: Theme.px(3)
                width: track.height - 2 * y
                height: width
                radius: width / 2
                color: root.on ? Theme.accentText : Theme.muted

                Behavior on travel {
                    NumberAnimation {
                        duration: Theme.quick
                    }
                }
            }
        }
        Label {
            id: label

            anchors.verticalCenter: parent.verticalCenter
            x: track.width + Theme.tight
            visible: !root.iconOnly
            text: root.text
            font.pixelSize: Theme.small
            Accessible.ignored: true
        }
        FocusRing {
            visible: root.visualFocus
        }
    }
}
