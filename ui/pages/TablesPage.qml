import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The categories over all hands: counted, asked about, dealt, or read from a file.
ColumnLayout {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    readonly property TablesModel tables: workspace.tables

    spacing: Theme.px(10)

    HandShortcuts {
        hand: root.workspace.hand
        desktop: root.desktop
        enabled: root.tables.view !== "file"
    }
    RowLayout {
        spacing: Theme.gap
        Layout.fillHeight: false

        Segments {
            color: Theme.panel
            options: [{ "value": "exact", "text": qsTr("All hands") }, { "value": "question", "text": qsTr("Ask a question") }, { "value": "simulation", "text": qsTr("Simulate") }, { "value": "file", "text": qsTr("Check a file") }]
            current: root.tables.view
            onChosen: value => root.tables.view = value
        }
        Complaint {
            text: root.tables.problem
            visible: true
        }
        Toggle {
            text: root.tables.givenText
            visible: root.tables.view !== "file"
            on: root.tables.given
            onClicked: root.tables.given = !on
        }
    }
    Pages {
        workspace: root.workspace
        desktop: root.desktop
        file: "pages/tables/" + root.tables.view.charAt(0).toUpperCase() + root.tables.view.slice(1) + "View.qml"
    }
}
