import QtQuick
import QtQuick.Layouts
import Handlab.Ui

Modal {
    id: root

    property int questions: 10
    property int versions: 1
    property bool letter: Qt.locale().measurementSystem === Locale.ImperialUSSystem

    function optionsOf(counts: var): var {
        return counts.map(count => ({ "value": count, "text": String(count) }));
    }

    title: qsTr("Make a worksheet")

    Exporter {
        id: exporter

        workspace: root.workspace
        slideInk: Theme.paperInk
        visible: false
    }
    Note {
        text: qsTr("A PDF with the level, the seed and the rule set in use. The answer key is on its own last pages.")
        Layout.fillWidth: true
    }
    GridLayout {
        columns: 2
        columnSpacing: Theme.px(20)
        rowSpacing: Theme.gap

        Words {
            text: qsTr("Questions")
        }
        Segments {
            options: root.optionsOf([5, 10, 15, 20, 30])
            current: root.questions
            onChosen: count => root.questions = count
        }
        Words {
            text: qsTr("Versions")
        }
        Segments {
            options: root.optionsOf([1, 2, 3, 4, 6])
            current: root.versions
            onChosen: count => root.versions = count
        }
        Words {
            text: qsTr("Paper")
        }
        Segments {
            options: ["A4", "Letter"]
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
                exporter.saveWorksheet(path, root.questions, root.versions, root.letter);
                root.close();
            }
        }
    }
}
