import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The board, the verdict, and the deal as text.
Felt {
    id: root

    required property DealModel deal
    required property ShowdownModel showdown

    implicitHeight: Theme.px(132)

    Connections {
        function onChanged(): void {
            for (const field of [hands, board])
                if (!field.reporting) {
                    field.forgetFault();
                    field.reset();
                }
        }

        target: root.deal
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(18)
        anchors.rightMargin: Theme.px(16)
        spacing: Theme.px(20)

        CardRow {
            cards: root.showdown.board
            visible: root.deal.usesBoard
            cardWidth: Theme.px(62)
            interactive: true
            nextSlot: Math.max(firstEmpty, 0)
            placeholder: root.deal.active < 0 ? "+" : qsTr("board")
            onPicked: position => root.deal.removeAt(-1, position)
        }
        ColumnLayout {
            spacing: Theme.px(4)
            Layout.fillWidth: true
            Layout.fillHeight: false

            LiveLabel {
                objectName: "verdict"
                text: root.showdown.sentence
                color: Theme.feltText
                font.pixelSize: Theme.large * 1.1
                font.weight: Font.Medium
                wrapMode: Text.Wrap
                maximumLineCount: 3
                Layout.fillWidth: true
            }
            Note {
                readonly property string error: hands.message || board.message

                visible: text !== ""
                text: error || root.showdown.remark
                color: error ? Theme.feltError : Theme.feltMuted
                maximumLineCount: 3
                Layout.fillWidth: true
            }
        }
        ColumnLayout {
            visible: !Theme.presenting
            spacing: Theme.tight
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(300)

            TextField {
                id: hands

                label: qsTr("The hands as text")
                placeholderText: qsTr("Hands: As Ks | Qh Qd | ? ?")
                value: root.deal.handsText
                overFelt: true
                Layout.fillWidth: true
                onTyped: text => fault = root.deal.type(text, root.deal.boardText, false)
            }
            TextField {
                id: board

                label: qsTr("The board as text")
                placeholderText: qsTr("Board: Qs 7s 2d")
                value: root.deal.boardText
                visible: root.deal.usesBoard
                overFelt: true
                Layout.fillWidth: true
                onTyped: text => fault = root.deal.type(root.deal.handsText, text, true)
            }
            RowLayout {
                spacing: Theme.tight

                ActionButton {
                    text: qsTr("Deal")
                    keys: "Ctrl+D"
                    overFelt: true
                    primary: true
                    Layout.fillWidth: true
                    onClicked: root.deal.deal()
                }
                ActionButton {
                    text: qsTr("Clear")
                    overFelt: true
                    Layout.fillWidth: true
                    onClicked: root.deal.clear()
                }
                UndoButtons {
                    canUndo: root.deal.canUndo
                    canRedo: root.deal.canRedo
                    overFelt: true
                    onUndoWanted: root.deal.undo()
                    onRedoWanted: root.deal.redo()
                }
            }
        }
    }
}
