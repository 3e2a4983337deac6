import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The terms of the exercise, and its files.
RowLayout {
    id: root

    required property ExerciseModel exercise
    required property Desktop desktop

    function save(language: int): void {
        const folder = desktop.askForFolder(qsTr("Where to put the exercise's folder"));
        if (folder !== "")
            exercise.save(folder, language);
    }

    spacing: Theme.tight
    Layout.fillWidth: false

    ComboBox {
        label: qsTr("What students write")
        model: [qsTr("A program"), qsTr("Five functions")]
        current: root.exercise.functions ? 1 : 0
        onChosen: index => root.exercise.functions = index === 1
    }
    ComboBox {
        label: qsTr("Notation")
        visible: count > 0
        model: root.exercise.notations
        current: root.exercise.notation
        onChosen: index => root.exercise.notation = index
    }
    ComboBox {
        label: qsTr("Order of the cards")
        model: [qsTr("In any order"), qsTr("Sorted")]
        current: root.exercise.sorted ? 1 : 0
        onChosen: index => root.exercise.sorted = index === 1
    }
    ProgressBar {
        work: root.exercise.work
    }
    MenuButton {
        text: qsTr("Save the exercise")
        enabled: root.exercise.refusal === ""

        MenuItem {
            text: qsTr("For Python…")
            onChosen: root.save(CodeLanguage.Python)
        }
        MenuItem {
            text: qsTr("For C++…")
            enabled: !root.exercise.functions
            onChosen: root.save(CodeLanguage.Cpp)
        }
    }
}
