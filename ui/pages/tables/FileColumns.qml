import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Says how the file was read, and lets the user name its columns instead.
GridLayout {
    id: root

    required property FileModel file

    function apply(): void {
        if (hand.text !== file.handColumns || labels.text !== file.labelColumns)
            file.useColumns(hand.text, labels.text);
    }

    columns: 4
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Note {
        visible: text !== ""
        text: root.file.form
        color: Theme.text
        font.pixelSize: Theme.body
        maximumLineCount: 4
        Layout.columnSpan: 4
        Layout.fillWidth: true
    }
    Label {
        text: hand.label
    }
    TextField {
        id: hand

        label: qsTr("Columns of cards")
        value: root.file.handColumns
        placeholderText: qsTr("2-6, or names")
        Layout.fillWidth: true
        onEntered: root.apply()
    }
    Label {
        text: labels.label
    }
    TextField {
        id: labels

        label: qsTr("Columns of answers")
        value: root.file.labelColumns
        placeholderText: qsTr("7,8, or names")
        Layout.fillWidth: true
        onEntered: root.apply()
    }
}
