import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

ColumnLayout {
    id: root

    required property RulesModel editor
    readonly property deckItem deck: editor.deck
    readonly property int leastFaces: 2
    readonly property bool dice: deck.faces > 0

    spacing: Theme.px(6)

    SegmentedControl {
        model: [qsTr("Cards"), qsTr("Dice")]
        current: root.dice ? 1 : 0
        onChosen: index => index !== current && root.editor.setFaces(6 * index)
    }
    Heading {
        title: root.dice ? qsTr("Faces") : qsTr("Ranks")
        subtitle: root.dice ? qsTr("ten are the digits 0 to 9") : qsTr("%n card(s)", "", root.deck.size)
    }
    ComboBox {
        visible: root.dice
        label: qsTr("Faces")
        model: Array.from({ "length": 9 }, (unused, index) => qsTr("%1 faces").arg(root.leastFaces + index))
        current: root.deck.faces - root.leastFaces
        onChosen: index => root.editor.setFaces(root.leastFaces + index)
    }
    ColumnLayout {
        visible: !root.dice
        spacing: root.spacing
        Layout.fillHeight: false

        RankKeys {
            editor: root.editor
            wildness: false
            label: qsTr("In the deck")
        }
        Heading {
            title: qsTr("Wild ranks")
        }
        RankKeys {
            editor: root.editor
            wildness: true
            label: qsTr("Wild")
        }
        Heading {
            title: qsTr("Suits")
        }
        SegmentedControl {
            model: ["♠", "♠♥", "♠♥♦", "♠♥♦♣"]
            current: root.deck.suits - 1
            onChosen: index => root.editor.setSuits(index + 1)
        }
        Heading {
            title: qsTr("Jokers")
        }
        SegmentedControl {
            model: [qsTr("None"), qsTr("One"), qsTr("Two")]
            current: root.deck.jokers
            onChosen: jokers => root.editor.setJokers(jokers)
        }
    }
    Item {
        Layout.fillHeight: true
    }
}
