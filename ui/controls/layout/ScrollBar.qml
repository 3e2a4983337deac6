import QtQuick
import QtQuick.Templates as T
import Handlab.Ui

T.ScrollBar {
    id: root

    property bool emphasised: false

    implicitWidth: Theme.px(10)
    implicitHeight: implicitWidth
    visible: size < 0.995
    padding: Theme.px(2)
    minimumSize: 0.06
    Accessible.name: qsTr("Scroll")
    contentItem: Rectangle {
        radius: Theme.px(3)
        color: root.emphasised ? Theme.focus : Theme.muted
        opacity: root.pressed || root.emphasised ? 1 : 0.55
    }
}
