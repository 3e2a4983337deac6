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
    readonly property Stage stage: workspace.stage
    readonly property bool picksCards: !lesson.playing && (stage.page === "build" || stage.page === "showdown")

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
        text: qsTr("Space goes on · H covers the answers · Esc leaves")
        wrapMode: Text.NoWrap
        Layout.fillWidth: true
    }
    ActionButton {
        visible: root.picksCards || (!root.lesson.playing && root.stage.page === "steps")
        text: root.workspace.hand.dice ? qsTr("Roll") : qsTr("Deal")
        keys: "Ctrl+D"
        flat: true
        onClicked: root.stage.page === "showdown" ? root.workspace.deal.deal() : root.workspace.hand.deal()
    }
    ActionButton {
        visible: root.picksCards
        text: qsTr("Clear")
        flat: true
        onClicked: root.stage.page === "showdown" ? root.workspace.deal.clear() : root.workspace.hand.clear()
    }
    Choice {
        label: qsTr("Page")
        visible: !root.lesson.playing
        flat: true
        options: root.stage.pages
        current: root.stage.page
        onChosen: page => root.stage.page = page
    }
    ActionButton {
        text: qsTr("Go back")
        keys: "Page Up"
        glyph: "back"
        iconOnly: true
        flat: true
        onClicked: root.workspace.goBack()
    }
    ActionButton {
        text: qsTr("Go on")
        keys: "Page Down"
        glyph: "next"
        iconOnly: true
        flat: true
        onClicked: root.workspace.goOn()
    }
    CoverMenu {
        stage: root.stage
    }
    ActionButton {
        text: qsTr("Leave presenter mode")
        keys: "Esc"
        glyph: "cross"
        iconOnly: true
        flat: true
        onClicked: root.stage.presenting = false
    }
}
