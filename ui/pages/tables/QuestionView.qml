pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

RowLayout {
    id: root

    required property QuestionModel question
    required property TablesModel tables

    spacing: Theme.gap

    Panel {
        title: qsTr("What is the chance that…")
        spacing: Theme.px(7)
        Layout.fillHeight: true
        Layout.preferredWidth: Theme.px(Theme.presenting ? 560 : 500)

        ConditionField {
            id: asked

            label: qsTr("The question")
            placeholderText: qsTr("such as %1").arg("freq[A] >= 1")
            value: root.question.asked
            fault: root.question.askedFault
            forQuestions: true
            Layout.fillWidth: true
            onTyped: text => root.question.asked = text
        }
        ErrorText {
            text: asked.message
        }
        Heading {
            title: qsTr("if…")
            subtitle: qsTr("optional: count only among these hands")
        }
        ConditionField {
            id: given

            label: qsTr("The “if”")
            value: root.question.given
            fault: root.question.givenFault
            forQuestions: true
            Layout.fillWidth: true
            onTyped: text => root.question.given = text
        }
        ErrorText {
            text: given.message
        }
        Heading {
            title: qsTr("Put it together")
            Layout.topMargin: Theme.tight
        }
        ClauseBuilder {
            question: root.question
        }
        Heading {
            title: qsTr("Examples")
            Layout.topMargin: Theme.tight
        }
        Flow {
            spacing: Theme.tight
            clip: true
            Layout.fillWidth: true
            Layout.fillHeight: true

            Repeater {
                model: root.question.examples

                ActionButton {
                    required property questionItem row

                    text: row.text
                    primary: row.asked === root.question.asked && row.given === root.question.given
                    onClicked: root.question.ask(row.asked, row.given)
                }
            }
        }
    }
    Panel {
        title: qsTr("Answer")
        subtitle: root.tables.summary
        Layout.fillWidth: true
        Layout.fillHeight: true
        tools: ProgressBar {
            work: root.question.work
        }

        RowLayout {
            spacing: Theme.px(18)
            Layout.fillHeight: false
            Layout.minimumHeight: Theme.huge * 1.5

            Label {
                objectName: "percent"
                text: root.question.percent
                strong: true
                color: Theme.maker
                font.pixelSize: Theme.huge * 1.2
            }
            LiveLabel {
                objectName: "fraction"
                text: root.question.fraction === "" ? "" : qsTr("exactly %1").arg(root.question.fraction)
                font.pixelSize: Theme.large * 1.35
                fontSizeMode: Text.HorizontalFit
                Layout.fillWidth: true
            }
        }
        Label {
            text: root.question.sentence
            font.pixelSize: Theme.large
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Layout.minimumHeight: Theme.large * 1.4
            Layout.bottomMargin: Theme.gap
        }
        Chart {
            model: root.question.picture
            label: qsTr("The part in the whole")
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.description: root.question.sentence
        }
    }
}
