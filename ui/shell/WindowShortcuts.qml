pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Model
import Handlab.Ui

// The keys that work on every page.
Item {
    id: root

    required property Workspace workspace
    required property Desktop desktop

    Repeater {
        model: root.workspace.stage.pages

        Item {
            id: page

            required property var modelData
            required property int index

            Shortcut {
                sequence: "Ctrl+" + (page.index + 1)
                onActivated: root.workspace.stage.page = page.modelData.value
            }
        }
    }
    Repeater {
        model: ["frequency", "histogram", "category", "chances"]

        Item {
            id: cover

            required property string modelData
            required property int index

            Shortcut {
                sequence: String(cover.index + 1)
                onActivated: root.workspace.stage.toggleCover(cover.modelData)
            }
        }
    }
    Shortcut {
        sequence: "Ctrl+O"
        onActivated: {
            const path = root.desktop.askToOpen(qsTr("Open a lesson, a rule set or a file of hands"), "");
            if (path !== "")
                root.workspace.openFile(path);
        }
    }
    Shortcut {
        sequence: "H"
        onActivated: root.workspace.stage.toggleAllCovers()
    }
    Shortcut {
        sequence: "F5"
        onActivated: root.workspace.stage.presenting = !root.workspace.stage.presenting
    }
    Shortcut {
        sequence: "Esc"
        enabled: root.workspace.stage.presenting
        onActivated: root.workspace.stage.presenting = false
    }
    Shortcut {
        sequence: "PgDown"
        onActivated: root.workspace.goOn()
    }
    Shortcut {
        sequence: "PgUp"
        onActivated: root.workspace.goBack()
    }
    Shortcut {
        sequence: "Ctrl+PgDown"
        onActivated: root.workspace.lesson.moveBy(1)
    }
    Shortcut {
        sequence: "Ctrl+PgUp"
        onActivated: root.workspace.lesson.moveBy(-1)
    }
    Shortcut {
        sequence: "F1"
        onActivated: root.workspace.stage.sheetWanted("Help")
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
