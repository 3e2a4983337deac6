import QtQuick
import Handlab.Ui

Row {
    id: root

    required property bool canUndo
    required property bool canRedo
    property bool overFelt: false
    property bool namesKeys: true

    signal undoWanted
    signal redoWanted

    spacing: Theme.tight

    ActionButton {
        text: qsTr("Undo")
        keys: root.namesKeys ? "Ctrl+Z" : ""
        glyph: "undo"
        iconOnly: true
        overFelt: root.overFelt
        enabled: root.canUndo
        onClicked: root.undoWanted()
    }
    ActionButton {
        text: qsTr("Redo")
        keys: root.namesKeys ? "Ctrl+Shift+Z" : ""
        glyph: "redo"
        iconOnly: true
        overFelt: root.overFelt
        enabled: root.canRedo
        onClicked: root.redoWanted()
    }
}
