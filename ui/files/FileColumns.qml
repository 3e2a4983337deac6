pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Handlab.Model
import Handlab.Ui

// The first rows of the file, each column under what it is taken for. That can be changed, by menu or by name.
RowLayout {
    id: root

    required property FileModel file

    function apply(): void {
        if (hand.text !== file.handColumns || labels.text !== file.labelColumns)
            file.useColumns(hand.text, labels.text);
    }

    spacing: Theme.gap

    ListView {
        id: list

        orientation: ListView.Horizontal
        spacing: Theme.tight
        clip: true
        model: root.file.preview
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0
        T.ScrollBar.horizontal: ScrollBar {}
        Layout.fillWidth: true
        Layout.fillHeight: true

        delegate: Column {
            id: column

            required property fileColumnItem row
            required property int index

            width: Math.min(Math.max(role.implicitWidth, cells.implicitWidth), Theme.px(320))
            spacing: Theme.px(3)

            ComboBox {
                id: role

                width: column.width
                height: Theme.px(28)
                label: qsTr("Column %1").arg(column.index + 1)
                model: [qsTr("Any"), qsTr("Cards"), qsTr("Answers"), qsTr("Ignored")]
                current: column.row.role
                onChosen: index => root.file.setRole(column.index, index)
            }
            Label {
                id: cells

                width: column.width
                leftPadding: Theme.px(10)
                rightPadding: leftPadding
                text: Array.from(column.row.cells).join("\n")
                color: Theme.tone([-1, 3, 2, -1][column.row.role])
                opacity: column.row.role === 3 ? 0.7 : 1
                font.pixelSize: Theme.small
            }
        }
    }
    GridLayout {
        columns: 2
        columnSpacing: Theme.tight
        rowSpacing: Theme.px(4)
        Layout.alignment: Qt.AlignTop
        Layout.fillWidth: false
        Layout.preferredWidth: Theme.px(400)

        Note {
            text: hand.label
        }
        TextField {
            id: hand

            label: qsTr("Columns of cards")
            value: root.file.handColumns
            placeholderText: qsTr("2-6, or names")
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(28)
            onEntered: root.apply()
        }
        Note {
            text: labels.label
        }
        TextField {
            id: labels

            label: qsTr("Columns of answers")
            value: root.file.labelColumns
            placeholderText: qsTr("7,8, or names")
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(28)
            onEntered: root.apply()
        }
        Note {
            text: root.file.form
            maximumLineCount: 4
            Layout.columnSpan: 2
            Layout.fillWidth: true
        }
    }
}
