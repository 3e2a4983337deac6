pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Model
import Handlab.Ui

// A field whose `tokens` are drawn in colour in place of its own text.
TextField {
    id: root

    required property list<tokenItem> tokens
    property tokenItem noToken
    property bool tinted: true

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
            model: root.tokens.length

            Label {
                required property int index
                readonly property tokenItem token: root.tokens[index] ?? root.noToken

                x: root.xOf(token.position) - root.leftPadding
                height: root.height
                text: token.text
                font: root.font
                color: Theme.tone(token.tone)
                Accessible.ignored: true
            }
        }
    }
}
