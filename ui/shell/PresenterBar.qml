import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// All that is left of the controls in presenter mode.
RowLayout {
    id: root

    required property PresenterState presenter
    required property LessonPlayer player
    required property Clicker clicker
    required property HandModel hand
    required property DealModel deal
    readonly property bool picksCards: !player.playing && (presenter.page === Page.Build || presenter.page === Page.Showdown)

    spacing: Theme.px(4)

    ColumnLayout {
        visible: root.player.playing
        spacing: 0
        Layout.minimumHeight: Theme.px(74)
        Layout.rightMargin: Theme.gap

        Label {
            objectName: "sceneTitle"
            text: root.player.heading
            strong: true
            color: Theme.accent
            font.pixelSize: Theme.large
            Layout.fillWidth: true
        }
        Label {
            objectName: "caption"
            text: root.player.caption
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
        visible: root.player.playing
        text: root.player.progress
    }
    Note {
        visible: !root.player.playing
        text: qsTr("Space goes on · H covers the answers · Esc leaves")
        wrapMode: Text.NoWrap
        Layout.fillWidth: true
    }
    ActionButton {
        visible: root.picksCards || (!root.player.playing && root.presenter.page === Page.Steps)
        text: root.hand.dice ? qsTr("Roll") : qsTr("Deal")
        keys: "Ctrl+D"
        flat: true
        onClicked: root.presenter.page === Page.Showdown ? root.deal.deal() : root.hand.deal()
    }
    ActionButton {
        visible: root.picksCards
        text: qsTr("Clear")
        flat: true
        onClicked: root.presenter.page === Page.Showdown ? root.deal.clear() : root.hand.clear()
    }
    ComboBox {
        label: qsTr("Page")
        visible: !root.player.playing
        flat: true
        model: root.presenter.pageTitles
        current: root.presenter.page
        onChosen: page => root.presenter.page = page
    }
    ActionButton {
        text: qsTr("Go back")
        keys: "Page Up"
        glyph: "back"
        iconOnly: true
        flat: true
        onClicked: root.clicker.goBack()
    }
    ActionButton {
        text: qsTr("Go on")
        keys: "Page Down"
        glyph: "next"
        iconOnly: true
        flat: true
        onClicked: root.clicker.goOn()
    }
    CoverMenu {
        presenter: root.presenter
    }
    ActionButton {
        text: qsTr("Leave presenter mode")
        keys: "Esc"
        glyph: "cross"
        iconOnly: true
        flat: true
        onClicked: root.presenter.presenting = false
    }
}
