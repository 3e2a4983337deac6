import QtQuick
import Handlab.Ui

// Small, quiet text that wraps.
Label {
    color: Theme.muted
    font.pixelSize: Theme.small
    wrapMode: Text.Wrap
}
