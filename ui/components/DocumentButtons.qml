import QtQuick
import Handlab.Model
import Handlab.Ui

// Undo and the files of a rule set or a lesson.
Flow {
    id: root

    required property Document document
    required property Workspace workspace
    required property Desktop desktop
    // False while something else is shown, which `adoptionWanted` would make the document.
    property bool attached: true
    property bool takesKeys: true
    property bool asNew: false
    readonly property var recentFiles: workspace.settings.recentFiles
    readonly property string filter: "Handlab (*.json)"

    signal newWanted
    signal adoptionWanted

    function save(underNewName: bool): void {
        asNew = underNewName;
        if (attached)
            finishSaving();
        else
            adoptionWanted();
    }

    function finishSaving(): void {
        const path = asNew || document.path === "" ? desktop.askToSave(qsTr("Save as"), document.title, filter) : document.path;
        if (path !== "")
            document.saveAs(path);
    }

    function open(): void {
        const path = desktop.askToOpen(qsTr("Open"), filter);
        if (path !== "")
            workspace.openFile(path);
    }

    spacing: Theme.tight

    Shortcut {
        sequence: "Ctrl+S"
        enabled: root.takesKeys
        onActivated: root.save(false)
    }
    Shortcut {
        sequence: "Ctrl+Z"
        enabled: root.takesKeys && root.attached
        onActivated: root.document.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        enabled: root.takesKeys && root.attached
        onActivated: root.document.redo()
    }
    ActionButton {
        text: qsTr("Undo")
        keys: root.takesKeys ? "Ctrl+Z" : ""
        glyph: "undo"
        iconOnly: true
        enabled: root.attached && root.document.canUndo
        onClicked: root.document.undo()
    }
    ActionButton {
        text: qsTr("Redo")
        keys: root.takesKeys ? "Ctrl+Shift+Z" : ""
        glyph: "redo"
        iconOnly: true
        enabled: root.attached && root.document.canRedo
        onClicked: root.document.redo()
    }
    ActionButton {
        text: qsTr("New")
        onClicked: root.newWanted()
    }
    ActionButton {
        text: qsTr("Open…")
        onClicked: root.open()
    }
    Choice {
        label: qsTr("Recent")
        options: root.recentFiles.map(path => ({ "value": path, "text": path.split("/").slice(-2).join("/") }))
        visible: options.length > 0
        onChosen: path => root.workspace.openFile(path)
    }
    ActionButton {
        text: qsTr("Save")
        keys: root.takesKeys ? "Ctrl+S" : ""
        primary: root.attached && root.document.unsaved
        onClicked: root.save(false)
    }
    ActionButton {
        text: qsTr("Save as…")
        onClicked: root.save(true)
    }
}
