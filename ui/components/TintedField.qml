pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Ui

// A field whose `tokens` (text, position, tone) are drawn in colour in place of its own text.
Field {
    id: root

    required property var tokens
    // Text that wraps is left plain.
    readonly property bool tinted: wrapMode === TextInput.NoWrap

    color: tinted ? "transparent" : Theme.text
    selectedTextColor: color
    selectionColor: Theme.glow
    cursorDelegate: Rectangle {
        width: Theme.stroke
        color: Theme.text
        visible: root.cursorVisible
    }

    Item {
        x: root.leftPadding
        width: root.width - root.leftPadding - root.rightPadding
        height: root.height
        visible: root.tinted
        clip: true

        Repeater {
            model: root.tokens

            Words {
                required property var modelData

                x: root.xOf(modelData.position) - root.leftPadding
                height: root.height
                text: modelData.text
                font: root.font
                color: Theme.tone(modelData.tone)
                Accessible.ignored: true
            }
        }
    }
}
