import QtQuick
import Handlab.Ui

// Any number of cards in so much room. They shrink, and then overlap; dice only shrink.
CardRow {
    required property real room
    required property real widest
    readonly property real pitch: room / Math.max(count, 1)
    readonly property bool dice: count > 0 && cards[0].isDie

    cardWidth: Math.floor(Math.min(widest, Math.max(0.88 * pitch, dice ? 0 : Theme.px(36))))
    spacing: Math.min(cardWidth / 7, pitch - cardWidth)
}
