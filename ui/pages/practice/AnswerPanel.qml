pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates
import Handlab.Model
import Handlab.Ui

// Where the answer is given, in the way that the question needs.
Panel {
    id: root

    required property PracticeModel practice
    readonly property string input: practice.input
    readonly property bool answered: practice.answered

    title: qsTr("Your answer")
    subtitle: answered ? "" : input === "table" ? qsTr("click a column to add a block; past the top it empties") : input === "cards" ? qsTr("click cards to add them or take them out") : ""
    spacing: Theme.px(10)
    onAnsweredChanged: {
        if (answered)
            proceed.forceActiveFocus();
        else
            count.clear();
    }

    Flickable {
        visible: root.input === "choice"
        clip: true
        contentHeight: choices.height + 2 * choices.y
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.fillHeight: true
        ScrollBar.vertical: Scroller {}

        Flow {
            id: choices

            x: Theme.stroke
            y: Theme.stroke
            width: parent.width - 2 * x
            spacing: Theme.px(8)

            Repeater {
                model: root.practice.choices

                ActionButton {
                    required property var row
                    required property int index

                    width: row.wide ? choices.width : Math.floor((choices.width - 2 * choices.spacing) / 3)
                    height: Theme.px(row.wide ? 58 : 72)
                    text: row.text
                    glyph: row.mark
                    primary: row.mark === "check"
                    onClicked: root.practice.answer(index)
                }
            }
        }
    }
    BlockColumns {
        visible: root.input === "table"
        chart: root.practice.entry
        label: qsTr("Your table")
        Layout.fillWidth: true
        Layout.fillHeight: true
        onPicked: id => root.practice.raise(id)
    }
    Picker {
        visible: root.input === "cards"
        cards: root.practice.picker
        columns: root.practice.columns
        Layout.fillWidth: true
        Layout.fillHeight: true
        onPicked: code => root.practice.pick(code)
    }
    Item {
        visible: root.input === "number"
        Layout.fillWidth: true
        Layout.fillHeight: true

        Field {
            id: count

            anchors.centerIn: parent
            width: Theme.px(220)
            height: Theme.px(84)
            label: qsTr("How many")
            placeholderText: "?"
            code: false
            readOnly: root.answered
            font.pixelSize: Theme.huge
            horizontalAlignment: TextInput.AlignHCenter
            inputMethodHints: Qt.ImhDigitsOnly
            validator: IntValidator {
                bottom: 0
                top: 99
            }
            onVisibleChanged: if (visible) forceActiveFocus()
            onAccepted: proceed.clicked()
        }
    }
    ActionButton {
        id: proceed

        text: root.answered ? qsTr("Next question") : root.input === "choice" ? qsTr("Show the answer") : qsTr("Check")
        primary: root.answered || root.input !== "choice"
        Layout.preferredWidth: Theme.px(200)
        Layout.preferredHeight: Theme.px(40)
        Layout.alignment: Qt.AlignRight
        onClicked: !root.answered && root.input === "number" && count.text !== "" ? root.practice.answer(Number(count.text)) : root.practice.next()
    }
}
