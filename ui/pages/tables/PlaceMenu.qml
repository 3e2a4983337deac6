pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// A place of the sentence: phrases in plain words, and the expression that they make.
SentenceButton {
    id: root

    required property SentenceModel sentence
    required property placeItem place
    // Whether it holds the questions that stand beside the sentence's own.
    property bool pins: false
    property phraseItem noPhrase

    label: place.label
    text: place.words
    blank: place.expression.trim() === ""
    faulty: place.fault.message !== ""
    panelWidth: Theme.px(Theme.presenting ? 640 : 560)

    ColumnLayout {
        spacing: Theme.px(7)

        FocusGroup {
            id: group

            count: root.place.phrases.length
            columns: root.place.isCondition ? 2 : 3
            focus: true
            Layout.fillWidth: true
            Layout.preferredHeight: grid.height

            Grid {
                id: grid

                columns: group.columns

                Repeater {
                    model: group.count

                    ChoiceButton {
                        required property int index
                        readonly property phraseItem phrase: root.place.phrases[index] ?? root.noPhrase

                        width: group.width / group.columns
                        text: phrase.words
                        chosen: phrase.chosen
                        focus: index === group.current
                        onClicked: {
                            root.sentence.choose(root.place.index, phrase.expression);
                            root.close();
                        }
                    }
                }
            }
        }
        ActionButton {
            visible: root.pins
            text: qsTr("Pin the question as it is now, and ask another")
            glyph: "add"
            onClicked: {
                root.sentence.pin();
                root.close();
            }
        }
        ClauseBuilder {
            visible: root.place.isCondition
            sentence: root.sentence
            place: root.place.index
            canAdd: !root.blank
            onUsed: root.close()
        }
        Note {
            text: qsTr("As an expression, which you can change:")
        }
        ConditionField {
            id: field

            label: qsTr("Expression")
            placeholderText: qsTr("such as %1").arg(root.place.isCondition ? "sum >= 21" : "highest - lowest")
            value: root.place.expression
            fault: root.place.fault
            forQuestions: true
            Layout.fillWidth: true
            onTyped: text => root.sentence.type(root.place.index, text)
            onAccepted: if (message === "") root.close()
        }
        ErrorText {
            text: field.message
        }
    }
}
