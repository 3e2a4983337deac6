import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// All that is left of the controls in presenter mode.
RowLayout {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    readonly property LessonModel lesson: workspace.lesson

    spacing: Theme.px(4)

    ColumnLayout {
        visible: root.lesson.playing
        spacing: 0
        Layout.minimumHeight: Theme.px(74)
        Layout.rightMargin: Theme.gap

        Words {
            objectName: "sceneTitle"
            text: root.lesson.heading
            strong: true
            color: Theme.accent
            font.pixelSize: Theme.large
            Layout.fillWidth: true
        }
        Words {
            objectName: "caption"
            text: root.lesson.caption
            font.pixelSize: Theme.large * 0.92
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.px(12)
            wrapMode: Text.Wrap
            verticalAlignment: Text.AlignTop
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(48)
        }
    }
    Note {
        objectName: "sceneCount"
        visible: root.lesson.playing
        text: root.lesson.progress
    }
    Note {
        visible: !root.lesson.playing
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
