import QtQuick

Item {
    id: root

    signal undoWanted
    signal redoWanted

    visible: false

    Shortcut {
        sequence: "Ctrl+Z"
        enabled: root.enabled
        onActivated: root.undoWanted()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        enabled: root.enabled
        onActivated: root.redoWanted()
    }
}
