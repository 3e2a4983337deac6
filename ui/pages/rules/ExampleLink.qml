import QtQuick
import Handlab.Model
import Handlab.Ui

// A hand that opens on the Build page.
HoverButton {
    id: root

    required property finding row

    implicitWidth: contentItem.implicitWidth + Theme.gap
    implicitHeight: Theme.px(26)
    leftPadding: Theme.px(4)
    rightPadding: leftPadding
    visible: row.example !== ""
    text: qsTr("Open %1").arg(row.exampleLabel)
    focusPolicy: Qt.TabFocus

    background: Rectangle {
        radius: Theme.controlRadius
        color: root.hovered ? Theme.glow : Theme.well
    }
    contentItem: Item {
        implicitWidth: line.implicitWidth

        CardLine {
            id: line

            anchors.centerIn: parent
            scale: Math.min(parent.width / Math.max(width, 1), 1)
            cards: root.row.cards
            fontSize: Theme.small
        }
    }
}
