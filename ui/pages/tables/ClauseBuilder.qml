import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Puts a clause together from menus, for those who would rather not type one.
ColumnLayout {
    id: root

    required property QuestionModel question
    property int subject: 0
    property int relation: 0
    property int amount: 1
    readonly property int shownSubject: Math.min(subject, subjects.count - 1)
    readonly property bool isNumber: subjects.currentText !== "" && question.isNumber(shownSubject)

    function clause(): string {
        return question.clause(shownSubject, [">=", "==", "<="][relation], amount);
    }

    spacing: Theme.tight

    RowLayout {
        spacing: Theme.tight

        ComboBox {
            id: subjects

            label: qsTr("What to look at")
            model: root.question.subjects
            current: root.shownSubject
            Layout.fillWidth: true
            onChosen: index => root.subject = index
        }
        ComboBox {
            label: qsTr("Comparison")
            visible: root.isNumber
            model: [qsTr("at least"), qsTr("exactly"), qsTr("at most")]
            current: root.relation
            onChosen: index => root.relation = index
        }
        ComboBox {
            label: qsTr("How many")
            visible: root.isNumber
            model: ["0", "1", "2", "3", "4", "5", "6", "7"]
            current: root.amount
            onChosen: index => root.amount = index
        }
    }
    RowLayout {
        spacing: Theme.tight

        ActionButton {
            text: qsTr("Add to the question")
            glyph: "add"
            onClicked: root.question.asked = root.question.joined(root.question.asked, root.clause())
        }
        ActionButton {
            text: qsTr("Add to the “if”")
            glyph: "add"
            onClicked: root.question.given = root.question.joined(root.question.given, root.clause())
        }
        ActionButton {
            text: qsTr("Clear")
            flat: true
            onClicked: root.question.ask("", "")
        }
    }
}
