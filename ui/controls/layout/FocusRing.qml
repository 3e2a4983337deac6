import QtQuick
import Handlab.Ui

Rectangle {
    anchors.fill: parent
    anchors.margins: -Theme.stroke
    radius: Theme.controlRadius + Theme.stroke
    color: "transparent"
    border.width: Theme.stroke
    border.color: Theme.focus
    z: 5
}
