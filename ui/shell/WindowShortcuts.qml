import QtQuick
import Handlab.Model
import Handlab.Ui

// The keys that work on every page.
Item {
    id: root

    required property Workspace workspace

    signal sheetWanted(name: string)

    Shortcut {
        sequence: "F1"
        onActivated: root.sheetWanted("Help")
    }
    Shortcut {
        sequences: ["Ctrl++", "Ctrl+="]
        onActivated: root.workspace.settings.zoomBy(1)
    }
    Shortcut {
        sequence: "Ctrl+-"
        onActivated: root.workspace.settings.zoomBy(-1)
    }
    Shortcut {
        sequence: "Ctrl+0"
        onActivated: root.workspace.settings.zoomBy(0)
    }
}
