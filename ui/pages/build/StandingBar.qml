import QtQuick
import Handlab.Ui

// Where the hand stands, from the weakest of all hands to the strongest.
Column {
    id: root

    required property real share
    property alias text: words.text

    spacing: Theme.px(4)

    Rectangle {
        width: Math.min(root.width - Theme.tight, Theme.px(460))
        height: Theme.px(7)
        radius: height / 2
        color: Theme.feltEdge

        Rectangle {
            width: parent.width * root.share
            height: parent.height
            radius: parent.radius
            color: Theme.feltMuted

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                x: parent.width - width / 2
                width: Theme.px(13)
                height: width
                radius: width / 2
                color: Theme.feltMaker
            }
        }
    }

    Label {
        id: words

        objectName: "standing"
        width: root.width
        color: Theme.feltText
        font.pixelSize: Theme.small
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(10)
    }
}
