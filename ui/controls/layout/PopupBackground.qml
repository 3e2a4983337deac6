import QtQuick
import Handlab.Ui

// The frame of whatever floats above the page.
Rectangle {
    color: Theme.panel
    radius: Theme.controlRadius
    border.width: Theme.hairline
    border.color: Theme.muted
}
