import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// All that is left of the controls in presenter mode.
RowLayout {
    id: root

    required property Workspace workspace
    required property Desktop desktop

    spacing: Theme.px(4)

    Note {
        text: qsTr("Page Down goes on · H covers the answers · Esc leaves")
        wrapMode: Text.NoWrap
        Layout.fillWidth: true
    }
    ActionButton {
        text: qsTr("Go back")
        glyph: "back"
        iconOnly: true
        flat: true
        onClicked: root.workspace.goBack()
    }
    ActionButton {
        text: qsTr("Go on")
        glyph: "next"
        iconOnly: true
        flat: true
        onClicked: root.workspace.goOn()
    }
    CoverMenu {
        stage: root.workspace.stage
    }
    ActionButton {
        text: qsTr("Leave presenter mode")
        keys: "Esc"
        glyph: "cross"
        iconOnly: true
        flat: true
        onClicked: root.workspace.stage.presenting = false
    }
}
