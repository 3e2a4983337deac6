import QtQuick
import QtQuick.Layouts
import Handlab.Ui

// What is wrong with the field above it.
Note {
    visible: text !== ""
    color: Theme.error
    Layout.fillWidth: true
    Accessible.role: Accessible.AlertMessage
}
