import QtQuick
import QtQuick.Layouts
import Handlab.Ui

Dialog {
    id: root

    required property Exporter exporter
    required property Desktop desktop
    readonly property list<int> questionCounts: [5, 10, 15, 20, 30]
    readonly property list<int> versionCounts: [1, 2, 3, 4, 6]
    property bool letter: Qt.locale().measurementSystem === Locale.ImperialUSSystem

    title: qsTr("Make a worksheet")

    Note {
        text: qsTr("A PDF with the level, the seed and the rule set in use. The answer key is on its own last pages.")
        Layout.fillWidth: true
    }
    GridLayout {
        columns: 2
        columnSpacing: Theme.px(20)
        rowSpacing: Theme.gap

        Label {
            text: qsTr("Questions")
        }
        SegmentedControl {
            id: questions

            model: Array.from(root.questionCounts, String)
            current: 1
            onChosen: index => current = index
        }
        Label {
            text: qsTr("Versions")
        }
        SegmentedControl {
            id: versions

            model: Array.from(root.versionCounts, String)
            current: 0
            onChosen: index => current = index
        }
        Label {
            text: qsTr("Paper")
        }
        SegmentedControl {
            model: ["A4", "Letter"]
            current: root.letter ? 1 : 0
            onChosen: index => root.letter = index === 1
        }
    }
    ActionButton {
        text: qsTr("Save as PDF…")
        primary: true
        focus: true
        Layout.alignment: Qt.AlignRight
        onClicked: {
            const path = root.desktop.askToSave(root.title, qsTr("worksheet"), "PDF (*.pdf)");
            if (path !== "") {
                root.exporter.saveWorksheet(path, root.questionCounts[questions.current], root.versionCounts[versions.current], root.letter);
                root.close();
            }
        }
    }
}
