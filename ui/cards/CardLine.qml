pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Model
import Handlab.Ui

// Cards as a line of text, each in its suit's colour.
Row {
    id: root

    required property list<cardItem> cards
    property int fontSize: Theme.body
    property cardItem noCard

    spacing: Math.round(fontSize * 0.3)

    Repeater {
        model: root.cards.length

        Label {
            required property int index
            readonly property cardItem card: root.cards[index] ?? root.noCard

            text: card.label
            color: card.suit < 0 ? Theme.text : Theme.suitColor(card.suit, Theme.dark)
            font.pixelSize: root.fontSize
            font.weight: Font.Medium
            Accessible.ignored: true
        }
    }
}
