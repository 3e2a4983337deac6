pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// A key for each rank, down where the rank is in the deck, or wild.
Flow {
    id: root

    required property RulesModel editor
    required property bool wildness
    required property string label
    readonly property deckItem deck: editor.deck

    spacing: Theme.px(4)
    Layout.fillWidth: true

    Repeater {
        model: 13

        ActionButton {
            required property int index
            readonly property rankItem rank: root.deck.ranks[index]

            width: Theme.px(36)
            text: rank.text
            primary: root.wildness ? rank.wild : rank.present
            enabled: !root.wildness || rank.present
            Accessible.name: root.label + ": " + rank.name
            Accessible.checkable: true
            Accessible.checked: primary
            onClicked: root.editor.toggleRank(rank.height, root.wildness)
        }
    }
}
