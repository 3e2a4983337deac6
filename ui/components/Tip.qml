import QtQuick
import QtQuick.Templates
import Handlab.Ui

ToolTip {
    id: root

    x: (parent.width - implicitWidth) / 2
    y: -implicitHeight - Theme.px(3)
    implicitWidth: contentWidth + 2 * padding
    implicitHeight: contentHeight + 2 * padding
    margins: Theme.tight
    delay: Theme.tipDelay
    padding: Theme.tight
    closePolicy: Popup.NoAutoClose
    contentItem: Words {
        text: root.text
        color: Theme.panel
        font.pixelSize: Theme.small
    }
    background: Rectangle {
        color: Theme.text
        radius: Theme.controlRadius
    }
}
