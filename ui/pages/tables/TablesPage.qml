pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The categories over all hands: counted, asked about, dealt, or read from a file.
ColumnLayout {
    id: root

    required property TablesModel tables
    required property QuestionModel question
    required property SimulationModel simulation
    required property FileModel file
    required property HandModel hand
    required property PresenterState presenter
    required property Desktop desktop

    spacing: Theme.px(10)

    HandShortcuts {
        hand: root.hand
        desktop: root.desktop
        enabled: root.tables.view !== TablesView.File
    }
    RowLayout {
        spacing: Theme.gap
        Layout.fillHeight: false

        SegmentedControl {
            color: Theme.panel
            model: [qsTr("All hands"), qsTr("Ask a question"), qsTr("Simulate"), qsTr("Check a file")]
            current: root.tables.view
            onChosen: value => root.tables.view = value
        }
        ErrorText {
            text: root.tables.problem
            visible: true
        }
        Switch {
            text: root.tables.givenText
            visible: root.tables.view !== TablesView.File
            on: root.tables.given
            onSwitched: on => root.tables.given = on
        }
    }
    Lazy {
        active: root.tables.view === TablesView.Exact

        ExactView {
            tables: root.tables
            presenter: root.presenter
            desktop: root.desktop
        }
    }

    Lazy {
        active: root.tables.view === TablesView.Question

        QuestionView {
            question: root.question
            tables: root.tables
        }
    }

    Lazy {
        active: root.tables.view === TablesView.Simulation

        SimulationView {
            simulation: root.simulation
            tables: root.tables
            presenter: root.presenter
            desktop: root.desktop
        }
    }

    Lazy {
        active: root.tables.view === TablesView.File

        FileView {
            file: root.file
            tables: root.tables
            presenter: root.presenter
            desktop: root.desktop
        }
    }
}
