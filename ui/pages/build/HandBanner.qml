import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The hand and its category.
Felt {
    id: root

    required property HandModel hand
    required property BuildModel build
    required property UserSettings settings
    required property PresenterState presenter
    required property Desktop desktop

    signal lessonWanted

    implicitHeight: Theme.px(152)

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(20)
        anchors.rightMargin: Theme.px(18)
        spacing: Theme.px(24)

        CardRow {
            cards: root.build.cards
            cardWidth: Math.min(Theme.px(84), Math.floor(root.width * (controls.visible ? 0.43 : 0.54) / (1.133 * Math.max(count, 1))))
            interactive: true
            nextSlot: root.hand.count
            placeholder: qsTr("pick one")
            Layout.topMargin: Theme.px(4)
            onPicked: position => root.hand.removeAt(position)
            onPointed: (code, on) => root.build.point(PagePart.Card, code, on)
        }
        ColumnLayout {
            spacing: Theme.px(2)
            Layout.fillWidth: true

            LiveLabel {
                objectName: "category"
                text: root.build.title
                color: Theme.feltText
                strong: true
                font.pixelSize: Theme.huge
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.large
                Layout.fillWidth: true

                TapHandler {
                    onTapped: root.presenter.uncover(Cover.Category)
                }
            }
            Label {
                objectName: "description"
                text: root.build.description
                color: Theme.feltText
                font.pixelSize: Theme.large
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.small
                Layout.fillWidth: true
            }
            Note {
                objectName: "remark"
                visible: root.hand.count > 0 || text !== ""
                text: root.build.remark
                color: Theme.feltMuted
                maximumLineCount: 3
                Layout.fillWidth: true
                Layout.topMargin: Theme.px(2)
            }
            ActionButton {
                visible: root.hand.count === 0 && !root.settings.lessonHintSeen && !Theme.presenting
                text: qsTr("New here? Play the first lesson")
                glyph: "play"
                overFelt: true
                Layout.preferredHeight: Theme.px(28)
                Layout.topMargin: Theme.tight
                onClicked: root.lessonWanted()
            }
        }
        HandControls {
            id: controls

            hand: root.hand
            settings: root.settings
            desktop: root.desktop
            visible: !Theme.presenting
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(250)
        }
    }
}
