import QtQuick
import QtQuick.Templates as T
import Handlab.Ui

T.AbstractButton {
    id: root

    property bool current: false

    implicitWidth: contentItem.implicitWidth + leftPadding + rightPadding
    leftPadding: Theme.px(10)
    rightPadding: leftPadding
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.PageTab
    Accessible.name: text
    Accessible.selected: current
    Keys.onReturnPressed: clicked()

    contentItem: Label {
        text: root.text
        color: root.current || root.hovered ? Theme.text : Theme.muted
        font.weight: Font.Medium
        Accessible.ignored: true
    }
    background: Item {
        Rectangle {
            anchors.bottom: parent.bottom
            x: Theme.tight
            width: parent.width - 2 * x
            height: Theme.px(3)
            visible: root.current
            color: Theme.accent
        }
        FocusRing {
            anchors.margins: Theme.px(4)
            visible: root.visualFocus
        }
    }
}
