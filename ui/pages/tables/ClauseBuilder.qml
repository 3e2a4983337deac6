import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Puts a clause together from menus, for those who would rather not type one.
ColumnLayout {
    id: root

    required property QuestionModel question
    property string subject
    property string relation: ">="
    property int amount: 1
    readonly property var subjects: question.subjects
    readonly property var chosen: subjects.find(option => option.value === subject) ?? subjects[0]
    readonly property string clause: !chosen ? "" : chosen.number ? [chosen.value, relation, amount].join(" ") : chosen.value

    spacing: Theme.tight

    RowLayout {
        spacing: Theme.tight

        Choice {
            label: qsTr("What to look at")
            options: root.subjects
            current: root.chosen?.value
            Layout.fillWidth: true
            onChosen: value => root.subject = value
        }
        Choice {
            label: qsTr("Comparison")
            visible: root.chosen?.number ?? false
            options: [{ "value": ">=", "text": qsTr("at least") }, { "value": "==", "text": qsTr("exactly") }, { "value": "<=", "text": qsTr("at most") }]
            current: root.relation
            onChosen: value => root.relation = value
        }
        Choice {
            label: qsTr("How many")
            visible: root.chosen?.number ?? false
            options: ["0", "1", "2", "3", "4", "5", "6", "7"]
            current: root.amount
            onChosen: value => root.amount = value
        }
    }
    RowLayout {
        spacing: Theme.tight

        ActionButton {
            text: qsTr("Add to the question")
            glyph: "add"
            onClicked: root.question.asked = root.question.joined(root.question.asked, root.clause)
        }
        ActionButton {
            text: qsTr("Add to the “if”")
            glyph: "add"
            onClicked: root.question.given = root.question.joined(root.question.given, root.clause)
        }
        ActionButton {
            text: qsTr("Clear")
            flat: true
            onClicked: root.question.ask("", "")
        }
    }
}
