pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Sets a programming exercise, and marks what the class hands in: programs, or a file of answers.
ColumnLayout {
    id: root

    required property ExerciseModel exercise
    required property MarkingModel marking
    required property MistakesModel mistakes
    required property FileModel file
    required property PresenterState presenter
    required property Desktop desktop
    readonly property bool showsPrograms: marking.view === HomeworkView.Programs
    readonly property bool showsAnswers: marking.view === HomeworkView.Answers
    readonly property bool hasFile: file.loaded || file.errors.length > 0

    spacing: Theme.px(10)

    RowLayout {
        spacing: Theme.gap
        Layout.fillHeight: false

        SegmentedControl {
            color: Theme.panel
            model: [qsTr("Programs"), qsTr("Class mistakes"), qsTr("File of answers")]
            current: root.marking.view
            onChosen: view => root.marking.view = view
        }
        Item {
            Layout.fillWidth: true
        }
        ExerciseBar {
            visible: root.showsPrograms && !Theme.presenting
            exercise: root.exercise
            desktop: root.desktop
        }
    }
    RowLayout {
        visible: !root.showsAnswers
        spacing: Theme.gap

        Lazy {
            active: root.showsPrograms
            Layout.preferredWidth: 420

            ProgramList {
                marking: root.marking
                refusal: root.exercise.refusal
                presenter: root.presenter
                desktop: root.desktop
            }
        }
        Lazy {
            active: !root.showsAnswers && root.mistakes.title !== ""
            Layout.preferredWidth: 820

            MistakesPanel {
                mistakes: root.mistakes
                large: !root.showsPrograms
            }
        }
        Lazy {
            active: root.showsPrograms && root.mistakes.title === ""
            Layout.preferredWidth: 820

            ExercisePicture {
                exercise: root.exercise
            }
        }
    }
    Lazy {
        active: root.showsAnswers && !root.hasFile

        AnswersInvitation {
            file: root.file
            desktop: root.desktop
        }
    }
    Lazy {
        active: root.showsAnswers && root.hasFile

        FileHands {
            file: root.file
            desktop: root.desktop
            presenter: root.presenter
        }
    }
    Shortcut {
        sequence: "Ctrl+V"
        enabled: root.showsAnswers
        onActivated: root.file.paste(root.desktop.clipboardText())
    }
}
