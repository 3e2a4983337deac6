import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The text field and the buttons that change the whole hand.
ColumnLayout {
    id: root

    required property HandModel hand
    required property UserSettings settings
    required property Desktop desktop

    function edit(): void {
        field.forceActiveFocus();
        field.selectAll();
    }

    spacing: Theme.px(8)

    Field {
        id: field

        label: qsTr("The hand as text")
        value: root.hand.text
        placeholderText: root.hand.dice ? qsTr("Type or paste: 3 3 5 5 5") : qsTr("Type or paste: As Kd 10h")
        overFelt: true
        Layout.fillWidth: true
        onTyped: text => fault = root.hand.type(text)
        onEntered: text => {
            fault = root.hand.enter(text);
            if (message === "")
                reset();
        }
        Keys.onEscapePressed: {
            reset();
            focus = false;
        }

        Connections {
            function onChanged(): void {
                if (!field.reporting) {
                    field.fault = null;
                    field.reset();
                }
            }

            target: root.hand
        }
        Rectangle {
            y: parent.height + Theme.px(4)
            width: parent.width
            height: Math.max(complaint.implicitHeight + Theme.tight, Theme.control + Theme.px(6))
            visible: field.message !== "" && field.activeFocus
            radius: Theme.controlRadius
            color: Theme.feltEdge

            Note {
                id: complaint

                anchors.fill: parent
                anchors.leftMargin: Theme.px(10)
                text: field.message
                color: Theme.feltError
                Accessible.role: Accessible.AlertMessage
            }
        }
        z: 1
    }
    RowLayout {
        spacing: Theme.tight

        ActionButton {
            text: root.hand.dice ? qsTr("Roll") : qsTr("Deal")
            keys: "Ctrl+D"
            overFelt: true
            primary: true
            Layout.fillWidth: true
            onClicked: root.hand.deal()
        }
        Choice {
            label: qsTr("Example of…")
            options: root.hand.categories
            overFelt: true
            Layout.fillWidth: true
            onChosen: rule => root.hand.dealExample(rule)
        }
    }
    RowLayout {
        spacing: Theme.tight

        ActionButton {
            text: qsTr("Clear")
            keys: "Ctrl+Backspace"
            overFelt: true
            enabled: root.hand.count + root.hand.deadCount > 0
            Layout.fillWidth: true
            onClicked: root.hand.clear()
        }
        ActionButton {
            text: qsTr("Undo")
            keys: "Ctrl+Z"
            glyph: "undo"
            iconOnly: true
            overFelt: true
            enabled: root.hand.canUndo
            onClicked: root.hand.undo()
        }
        ActionButton {
            text: qsTr("Redo")
            keys: "Ctrl+Shift+Z"
            glyph: "redo"
            iconOnly: true
            overFelt: true
            enabled: root.hand.canRedo
            onClicked: root.hand.redo()
        }
        ActionButton {
            text: qsTr("Sort the hand")
            glyph: "sort"
            iconOnly: true
            overFelt: true
            primary: root.settings.sortHand
            Accessible.checkable: true
            Accessible.checked: primary
            onClicked: root.settings.sortHand = !root.settings.sortHand
        }
        ActionButton {
            text: qsTr("Copy the hand")
            keys: "Ctrl+C"
            glyph: "copy"
            iconOnly: true
            overFelt: true
            enabled: root.hand.count > 0
            onClicked: root.desktop.copy(root.hand.text)
        }
    }
}
