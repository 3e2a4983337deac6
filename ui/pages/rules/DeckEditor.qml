import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

ColumnLayout {
    id: root

    required property RulesModel editor
    readonly property var deck: editor.deck
    readonly property var faceCounts: [2, 3, 4, 5, 6, 7, 8, 9, 10]
    readonly property bool dice: deck.dice > 0

    spacing: Theme.px(6)

    Segments {
        options: [qsTr("Cards"), qsTr("Dice")]
        current: root.dice ? 1 : 0
        onChosen: index => index !== current && root.editor.setDeckNumber("dice", 6 * index)
    }
    Heading {
        title: root.dice ? qsTr("Faces") : qsTr("Ranks")
        subtitle: root.dice ? qsTr("ten are the digits 0 to 9") : qsTr("%n card(s)", "", root.deck.size)
    }
    Choice {
        visible: root.dice
        label: qsTr("Faces")
        options: root.faceCounts.map(faces => ({ "value": faces, "text": qsTr("%1 faces").arg(faces) }))
        current: root.deck.dice
        onChosen: faces => root.editor.setDeckNumber("dice", faces)
    }
    ColumnLayout {
        visible: !root.dice
        spacing: root.spacing
        Layout.fillHeight: false

        RankKeys {
            editor: root.editor
            key: "ranks"
            label: qsTr("In the deck")
        }
        Heading {
            title: qsTr("Wild ranks")
        }
        RankKeys {
            editor: root.editor
            key: "wild"
            label: qsTr("Wild")
        }
        Heading {
            title: qsTr("Suits")
        }
        Segments {
            options: ["♠", "♠♥", "♠♥♦", "♠♥♦♣"]
            current: root.deck.suits - 1
            onChosen: index => root.editor.setDeckNumber("suits", index + 1)
        }
        Heading {
            title: qsTr("Jokers")
        }
        Segments {
            options: [qsTr("None"), qsTr("One"), qsTr("Two")]
            current: root.deck.jokers
            onChosen: jokers => root.editor.setDeckNumber("jokers", jokers)
        }
    }
    Item {
        Layout.fillHeight: true
    }
}
