import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The ways to bring counts or hands, and what was amiss with the last ones.
Panel {
    id: root

    required property ClassDataModel classData
    required property PictureModel picture
    required property FileModel file
    required property Desktop desktop
    readonly property string problem: file.problem || (classData.refused ? classData.message : "")

    showsHeading: false
    title: qsTr("Class data")

    RowLayout {
        spacing: Theme.tight

        LiveLabel {
            text: root.problem || (root.picture.verdict + " " + root.classData.message).trim() || (root.file.name !== "" ? qsTr("Reading %1…").arg(root.file.name) : qsTr("Type or click what your class saw into the table. Or paste or open a spreadsheet: values with their counts, or one hand per line."))
            color: root.problem !== "" ? Theme.error : Theme.text
            font.pixelSize: root.problem === "" && root.picture.verdict !== "" ? Theme.large : Theme.body
            wrapMode: Text.Wrap
            maximumLineCount: 3
            Layout.fillWidth: true
            Layout.minimumHeight: 2.5 * Theme.large
        }
        ProgressBar {
            work: root.file.work
        }
        FileAlternatives {
            file: root.file
        }
        ActionButton {
            visible: root.classData.ambiguous && root.classData.couldBeCounts
            text: qsTr("They are counts")
            onClicked: root.classData.settle(true)
        }
        ActionButton {
            visible: root.classData.ambiguous
            text: qsTr("They are hands")
            onClicked: root.classData.settle(false)
        }
        ActionButton {
            visible: root.file.name !== ""
            text: qsTr("Close the file")
            onClicked: root.file.close()
        }
        ActionButton {
            text: qsTr("Paste")
            keys: "Ctrl+V"
            onClicked: root.classData.paste(root.desktop.clipboardText())
        }
        ActionButton {
            text: qsTr("Open a file…")
            onClicked: {
                const path = root.desktop.askToOpen(qsTr("Open a file of hands or of counts"), "");
                if (path !== "")
                    root.classData.open(path);
            }
        }
    }
    FileColumns {
        visible: root.file.problem !== ""
        file: root.file
        Layout.fillWidth: true
        Layout.fillHeight: false
        Layout.preferredHeight: Theme.px(140)
    }
}
