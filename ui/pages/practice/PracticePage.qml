pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

ColumnLayout {
    id: root

    required property PracticeModel practice
    required property PresenterState presenter

    spacing: Theme.px(10)

    RowLayout {
        visible: !Theme.presenting
        spacing: Theme.px(10)
        Layout.fillHeight: false

        SegmentedControl {
            color: Theme.panel
            model: [qsTr("Basic"), qsTr("With traps")]
            current: root.practice.hard ? 1 : 0
            onChosen: level => root.practice.hard = level === 1
        }
        Label {
            text: qsTr("Seed")
        }
        TextField {
            id: seed

            label: qsTr("Seed")
            value: root.practice.seed
            Layout.preferredHeight: Theme.control
            onTyped: text => fault = root.practice.typeSeed(text)
        }
        Note {
            text: seed.message || qsTr("everyone who types the same seed gets the same round")
            color: seed.message ? Theme.error : Theme.muted
            Layout.fillWidth: true
        }
        ActionButton {
            text: qsTr("Make a worksheet…")
            onClicked: root.presenter.dialog = DialogKind.Worksheet
        }
    }
    Felt {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(146)

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Theme.px(20)
            anchors.rightMargin: Theme.px(20)
            spacing: Theme.px(32)

            Row {
                spacing: Theme.px(32)

                Repeater {
                    model: root.practice.hands

                    Column {
                        id: hand

                        required property practiceHand row

                        spacing: Theme.px(5)

                        CardRow {
                            cards: hand.row.cards
                            cardWidth: Theme.px(hand.row.name !== "" ? 68 : 78)
                            interactive: root.practice.input === AnswerKind.Cards
                            onPicked: position => root.practice.removeAt(position)
                        }
                        Note {
                            visible: text !== ""
                            text: hand.row.name
                            color: Theme.feltMuted
                        }
                    }
                }
            }
            ColumnLayout {
                Layout.fillHeight: false

                Note {
                    objectName: "progress"
                    text: root.practice.progress
                    color: Theme.feltMuted
                    Layout.fillWidth: true
                }
                Label {
                    objectName: "prompt"
                    text: root.practice.prompt
                    color: Theme.feltText
                    strong: true
                    font.pixelSize: Theme.large * (text.length > 70 ? 1 : 1.4)
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }
            }
        }
    }
    RowLayout {
        visible: root.practice.input !== AnswerKind.Summary
        spacing: Theme.gap

        AnswerPanel {
            practice: root.practice
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 540
        }
        ReasonPanel {
            practice: root.practice
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 710
        }
    }
    SummaryPanel {
        practice: root.practice
        visible: root.practice.input === AnswerKind.Summary
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
}
