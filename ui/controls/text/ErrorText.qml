import QtQuick
import QtQuick.Layouts
import Handlab.Ui

// What is wrong with the field above it.
LiveLabel {
    visible: text !== ""
    color: Theme.error
    font.pixelSize: Theme.small
    wrapMode: Text.Wrap
    Layout.fillWidth: true
}
