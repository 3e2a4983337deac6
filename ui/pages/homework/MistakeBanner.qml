import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The example of a mistake as cards, with what went wrong.
Felt {
    id: root

    required property MistakesModel mistakes
    required property bool large

    implicitHeight: Theme.px(large ? 196 : 168)

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.px(14)
        anchors.leftMargin: Theme.px(20)
        spacing: Theme.px(20)

        CardRow {
            cards: root.mistakes.current.cards
            cardWidth: Theme.px(root.large ? 108 : 62)
        }
        ColumnLayout {
            spacing: Theme.tight
            Layout.fillHeight: false

            LiveLabel {
                objectName: "mistake"
                text: root.mistakes.current.title
                color: Theme.feltText
                strong: true
                font.pixelSize: Theme.large * (root.large ? 1.6 : 1)
                wrapMode: Text.Wrap
                maximumLineCount: 2
                Layout.fillWidth: true
            }
            Label {
                objectName: "hint"
                visible: text !== ""
                text: root.mistakes.current.words
                color: Theme.feltMaker
                font.pixelSize: root.large ? Theme.large : Theme.body
                wrapMode: Text.Wrap
                maximumLineCount: 3
                Layout.fillWidth: true
            }
            ActionButton {
                text: qsTr("Step through the solution")
                glyph: "next"
                overFelt: true
                onClicked: root.mistakes.stepThrough()
            }
        }
    }
}
