import QtQuick
import QtQuick.Controls.Basic
import Handlab.Ui

ScrollBar {
    id: root

    policy: size < 0.995 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    padding: Theme.px(2)
    minimumSize: 0.06
    Accessible.name: qsTr("Scroll")
    contentItem: Rectangle {
        implicitWidth: Theme.px(6)
        implicitHeight: Theme.px(6)
        radius: Theme.px(3)
        color: Theme.muted
        opacity: root.pressed ? 1 : 0.55
    }
}
