import QtQuick
import Handlab.Ui

// The green table on which the hand lies.
Rectangle {
    radius: Theme.radius
    color: Theme.felt
    border.width: Theme.contrast ? Theme.hairline : 0
    border.color: Theme.line
}
