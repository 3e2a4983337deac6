pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// A field and two buttons for each value.
ColumnLayout {
    id: root

    required property RowModel rows
    required property ClassDataModel classData
    readonly property real fieldWidth: Theme.px(76)
    readonly property real expectedWidth: Theme.small * 5

    spacing: Theme.px(2)

    RowLayout {
        spacing: 0
        Layout.alignment: Qt.AlignRight
        Layout.rightMargin: Theme.px(10)

        Note {
            text: qsTr("Observed")
            horizontalAlignment: Text.AlignHCenter
            Layout.preferredWidth: root.fieldWidth + Theme.px(2 * 32)
        }
        Note {
            text: qsTr("Expected")
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: root.expectedWidth
        }
    }
    ScrollList {
        id: list

        model: root.rows
        Layout.fillWidth: true
        Layout.fillHeight: true

        delegate: Item {
            id: line

            required property tallyItem row

            width: list.rowWidth
            height: Math.max(Math.min(Math.floor(list.height / Math.max(root.rows.count, 1)), Theme.px(40)), Theme.px(29))

            RowLayout {
                anchors.fill: parent
                spacing: Theme.px(3)

                Label {
                    text: line.row.name
                    Layout.fillWidth: true
                }
                ActionButton {
                    text: qsTr("One fewer: %1").arg(line.row.name)
                    glyph: "dash"
                    iconOnly: true
                    hasTip: false
                    flat: true
                    enabled: line.row.count !== ""
                    Layout.preferredWidth: Theme.px(27)
                    Layout.preferredHeight: Theme.px(27)
                    onClicked: root.classData.add(line.row.value, line.row.across, -1)
                }
                TextField {
                    label: qsTr("Count of %1").arg(line.row.name)
                    value: line.row.count
                    placeholderText: "0"
                    code: false
                    horizontalAlignment: TextInput.AlignRight
                    Layout.preferredWidth: root.fieldWidth
                    Layout.preferredHeight: Theme.px(27)
                    onTyped: text => fault = root.classData.type(line.row.value, line.row.across, text)
                    onValueChanged: if (!reporting) forgetFault()
                    onActiveFocusChanged: if (activeFocus) selectAll()
                }
                ActionButton {
                    text: qsTr("One more: %1").arg(line.row.name)
                    glyph: "add"
                    iconOnly: true
                    hasTip: false
                    Layout.preferredWidth: Theme.px(27)
                    Layout.preferredHeight: Theme.px(27)
                    onClicked: root.classData.add(line.row.value, line.row.across, 1)
                }
                Label {
                    text: line.row.expected
                    color: Theme.muted
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: Text.AlignRight
                    Layout.preferredWidth: root.expectedWidth
                }
            }
        }
    }
}
