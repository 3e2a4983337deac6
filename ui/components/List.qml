import QtQuick
import QtQuick.Controls.Basic
import Handlab.Ui

// A list that scrolls only when it must, and keeps the control in focus in view.
ListView {
    id: root

    readonly property real rowWidth: width - (contentHeight > height + 1 ? Theme.gap : 0)
    readonly property Item focused: Window.activeFocusItem

    clip: true
    interactive: contentHeight > height + 1
    keyNavigationEnabled: false
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    ScrollBar.vertical: Scroller {}
    onFocusedChanged: {
        for (let item = focused; item; item = item.parent)
            if (item.parent === contentItem)
                positionViewAtIndex(indexAt(1, item.y + 1), ListView.Contain);
    }
}
