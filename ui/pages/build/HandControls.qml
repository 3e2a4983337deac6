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

    spacing: Theme.px(7)

    HandField {
        hand: root.hand
        Layout.fillWidth: true
    }
    DealButtons {
        hand: root.hand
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
        UndoButtons {
            canUndo: root.hand.canUndo
            canRedo: root.hand.canRedo
            overFelt: true
            onUndoWanted: root.hand.undo()
            onRedoWanted: root.hand.redo()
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
