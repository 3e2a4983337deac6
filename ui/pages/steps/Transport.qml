import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Handlab.Model
import Handlab.Ui

// Step, back, play and scrub.
RowLayout {
    id: root

    required property StepsModel steps

    enabled: steps.count > 0
    spacing: Theme.tight
    Layout.fillHeight: false

    ActionButton {
        text: qsTr("First step")
        keys: "Home"
        glyph: "first"
        iconOnly: true
        onClicked: root.steps.position = 0
    }
    ActionButton {
        text: qsTr("Back")
        keys: "Page Up"
        glyph: "back"
        onClicked: root.steps.position -= 1
    }
    ActionButton {
        text: qsTr("Step")
        keys: "Page Down"
        glyph: "next"
        primary: true
        onClicked: root.steps.position += 1
    }
    ActionButton {
        text: root.steps.playing ? qsTr("Pause") : qsTr("Play")
        glyph: root.steps.playing ? "pause" : "play"
        Layout.preferredWidth: Theme.px(100)
        onClicked: root.steps.playing = !root.steps.playing
    }
    ComboBox {
        label: qsTr("Speed")
        model: ["½ ×", "1 ×", "2 ×", "4 ×"]
        current: Math.log2(root.steps.speed) + 1
        onChosen: index => root.steps.speed = Math.pow(2, index - 1)
    }
    Switch {
        text: qsTr("Every line")
        on: root.steps.everyLine
        Layout.leftMargin: Theme.tight
        onSwitched: on => root.steps.everyLine = on
    }
    T.Slider {
        id: scrubber

        implicitHeight: Theme.control
        padding: Theme.tight
        to: Math.max(root.steps.count - 1, 1)
        stepSize: 1
        snapMode: T.Slider.SnapAlways
        value: root.steps.position
        focusPolicy: Qt.TabFocus
        Layout.fillWidth: true
        Accessible.name: qsTr("Position")
        onMoved: root.steps.position = value

        background: Rectangle {
            x: scrubber.leftPadding
            y: (scrubber.height - height) / 2
            width: scrubber.availableWidth
            height: Theme.px(6)
            radius: height / 2
            color: Theme.line

            Rectangle {
                width: scrubber.position * parent.width
                height: parent.height
                radius: parent.radius
                color: Theme.accent
            }
        }
        handle: Rectangle {
            x: scrubber.leftPadding + scrubber.position * (scrubber.availableWidth - width)
            y: (scrubber.height - height) / 2
            implicitWidth: Theme.px(20)
            implicitHeight: implicitWidth
            radius: width / 2
            color: Theme.accent

            FocusRing {
                visible: scrubber.visualFocus
                radius: width / 2
            }
        }
    }
    Label {
        objectName: "stepCount"
        text: root.steps.count > 0 ? qsTr("%1 of %2").arg(root.steps.position + 1).arg(root.steps.count) : ""
        color: Theme.muted
        horizontalAlignment: Text.AlignRight
        Layout.preferredWidth: Theme.px(76)
    }
}
