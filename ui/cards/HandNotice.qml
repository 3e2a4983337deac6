import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Why the hand refused a change, with the way out.
Rectangle {
    id: root

    required property HandModel hand

    implicitWidth: row.implicitWidth + row.anchors.leftMargin
    implicitHeight: Theme.px(28)
    visible: hand.notice !== ""
    radius: Theme.controlRadius
    color: Theme.makerGlow

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Theme.px(10)
        spacing: Theme.px(10)

        LiveLabel {
            objectName: "notice"
            text: root.hand.notice
            font.pixelSize: Theme.small
            Layout.fillWidth: true
        }
        ActionButton {
            visible: text !== ""
            text: root.hand.offer
            keys: "Ctrl+G"
            primary: true
            Layout.preferredHeight: root.height
            onClicked: root.hand.takeOffer()
        }
        ActionButton {
            text: qsTr("Dismiss")
            glyph: "cross"
            iconOnly: true
            flat: true
            Layout.preferredHeight: root.height
            onClicked: root.hand.dismissNotice()
        }
    }
}
