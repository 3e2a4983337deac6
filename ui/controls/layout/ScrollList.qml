import QtQuick
import QtQuick.Templates as T
import Handlab.Ui

// A list that scrolls only when it must, and keeps the control in focus in view.
ListView {
    id: root

    readonly property real rowWidth: width - Theme.px(10)
    readonly property Item focused: Window.activeFocusItem

    function showFocused(): void {
        for (let item = focused; item; item = item.parent)
            if (item.parent === contentItem)
                positionViewAtIndex(indexAt(1, item.y + 1), ListView.Contain);
    }

    clip: true
    interactive: contentHeight > height + 1
    keyNavigationEnabled: false
    boundsBehavior: Flickable.StopAtBounds
    // Rows just outside are made at once, so that Tab finds them. A cache would make them later, and Qt 6.4 warns
    // when the model changes meanwhile.
    cacheBuffer: 0
    displayMarginBeginning: Theme.px(120)
    displayMarginEnd: Theme.px(120)
    highlightMoveDuration: 0
    T.ScrollBar.vertical: ScrollBar {}
    // Later, because scrolling may take away the row that has the focus.
    onFocusedChanged: Qt.callLater(root.showFocused) // qmllint disable
}
