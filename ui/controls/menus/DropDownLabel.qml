import QtQuick
import Handlab.Ui

// Words, and the arrow that promises a list.
Item {
    property alias text: shown.text
    property alias color: shown.color

    implicitWidth: Math.min(shown.implicitWidth + Theme.px(42), Theme.px(260))

    Label {
        id: shown

        anchors.fill: parent
        anchors.leftMargin: Theme.px(11)
        anchors.rightMargin: Theme.px(28)
        font.weight: Font.Medium
        Accessible.ignored: true
    }

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        x: parent.width - Theme.px(25)
        width: Theme.px(18)
        height: width
        name: "down"
        color: shown.color
    }
}
