pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Model
import Handlab.Ui

// A line of a program, in colour.
Row {
    id: root

    required property listingItem line
    required property real fontSize
    property tokenItem noToken

    Accessible.role: Accessible.StaticText
    Accessible.name: line.text

    Repeater {
        model: root.line.tokens.length

        Label {
            required property int index
            readonly property tokenItem token: root.line.tokens[index] ?? root.noToken
            readonly property bool struck: root.line.struck

            height: root.height
            text: token.text
            code: true
            color: struck ? Theme.muted : Theme.tone(token.tone)
            font.pixelSize: root.fontSize
            font.strikeout: struck
            font.wordSpacing: 0
            font.letterSpacing: 0
            Accessible.ignored: true
        }
    }
}
