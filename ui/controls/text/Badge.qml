import QtQuick
import Handlab.Ui

Rectangle {
    id: root

    property string text

    implicitWidth: measure.advanceWidth + Theme.px(12)
    implicitHeight: Theme.badge
    visible: text !== ""
    radius: Theme.px(4)
    color: Theme.accent

    TextMetrics {
        id: measure

        text: root.text
        font: label.font
    }
    Label {
        id: label

        anchors.fill: parent
        text: root.text
        color: Theme.blockText
        font.pixelSize: Theme.small
        font.weight: Font.Medium
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(10)
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
