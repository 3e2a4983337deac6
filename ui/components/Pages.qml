import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Loads one file at a time, and gives it the workspace and the desktop.
Loader {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    // Relative to the module. Empty for nothing.
    required property string file
    property bool ready: false

    function load(): void {
        setSource(file === "" ? "" : Qt.resolvedUrl("../" + file), {
            "workspace": workspace,
            "desktop": desktop
        });
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 0
    Layout.preferredHeight: 0
    onFileChanged: if (ready) load()
    Component.onCompleted: {
        ready = true;
        load();
    }
}
