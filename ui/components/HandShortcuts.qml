import QtQuick
import Handlab.Model
import Handlab.Ui

// The keys of every page that shows the hand.
Item {
    id: root

    required property HandModel hand
    required property Desktop desktop

    visible: false

    Shortcut {
        sequence: "Ctrl+Z"
        onActivated: root.hand.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: root.hand.redo()
    }
    Shortcut {
        sequence: "Ctrl+D"
        onActivated: root.hand.deal()
    }
    Shortcut {
        sequence: "Ctrl+G"
        onActivated: root.hand.grow()
    }
    Shortcut {
        sequence: "Backspace"
        onActivated: root.hand.removeAt(root.hand.count - 1)
    }
    Shortcut {
        sequence: "Ctrl+Backspace"
        onActivated: root.hand.clear()
    }
    Shortcut {
        sequence: "Ctrl+C"
        onActivated: root.desktop.copy(root.hand.text)
    }
    Shortcut {
        sequence: "Ctrl+V"
        onActivated: root.hand.paste(root.desktop.clipboardText())
    }
}
