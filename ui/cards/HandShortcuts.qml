import QtQuick
import Handlab.Model
import Handlab.Ui

// The keys of every page that shows the hand.
Item {
    id: root

    required property HandModel hand
    required property Desktop desktop
    property alias undoes: undo.enabled

    visible: false

    UndoShortcuts {
        id: undo

        onUndoWanted: root.hand.undo()
        onRedoWanted: root.hand.redo()
    }
    Shortcut {
        sequence: "Ctrl+D"
        enabled: root.enabled
        onActivated: root.hand.deal()
    }
    Shortcut {
        sequence: "Ctrl+G"
        enabled: root.enabled
        onActivated: root.hand.takeOffer()
    }
    Shortcut {
        sequence: "Backspace"
        enabled: root.enabled
        onActivated: root.hand.removeAt(root.hand.count - 1)
    }
    Shortcut {
        sequence: "Shift+Backspace"
        enabled: root.enabled
        onActivated: root.hand.discard(root.hand.count - 1)
    }

    Shortcut {
        sequence: "Ctrl+Backspace"
        enabled: root.enabled
        onActivated: root.hand.clear()
    }
    Shortcut {
        sequence: "Ctrl+C"
        enabled: root.enabled
        onActivated: root.desktop.copy(root.hand.text)
    }
    Shortcut {
        sequence: "Ctrl+V"
        enabled: root.enabled
        onActivated: root.hand.paste(root.desktop.clipboardText())
    }
}
