import QtQuick
import Handlab.Model
import Handlab.Ui

// The rules as a program.
MenuButton {
    id: root

    required property RulesModel editor
    required property Desktop desktop
    required property PresenterState presenter
    readonly property ProgramActions actions: ProgramActions {
        desktop: root.desktop
        presenter: root.presenter
    }

    implicitHeight: Theme.px(28)
    text: qsTr("Program")

    MenuItem {
        text: qsTr("Copy as %1").arg("Python")
        onChosen: root.actions.copy(root.editor.programIn(CodeLanguage.Python))
    }
    MenuItem {
        text: qsTr("Copy as %1").arg("C++")
        onChosen: root.actions.copy(root.editor.programIn(CodeLanguage.Cpp))
    }
    MenuItem {
        text: qsTr("Save as %1…").arg("Python")
        onChosen: root.actions.save(root.editor.programIn(CodeLanguage.Python))
    }
    MenuItem {
        text: qsTr("Save as %1…").arg("C++")
        onChosen: root.actions.save(root.editor.programIn(CodeLanguage.Cpp))
    }
}
