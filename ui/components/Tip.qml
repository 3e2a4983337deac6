import QtQuick
import QtQuick.Controls.Basic
import Handlab.Ui

ToolTip {
    id: root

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
