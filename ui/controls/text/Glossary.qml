pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Handlab.Ui

// A scrolling list of pairs: a term, and what it means.
ListView {
    id: root

    property real termWidth: Theme.px(225)
    property bool code: false
    property int fontSize: Theme.body

    function scrollBy(distance: real): void {
        contentY = originY + Math.max(Math.min(contentY - originY + distance, contentHeight - height), 0);
    }

    clip: true
    spacing: Theme.px(7)
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 0
    keyNavigationEnabled: false
    T.ScrollBar.vertical: ScrollBar {
        emphasised: root.activeFocus
    }
    Keys.onUpPressed: scrollBy(-Theme.control)
    Keys.onDownPressed: scrollBy(Theme.control)
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_PageDown || event.key === Qt.Key_PageUp;
        if (event.accepted)
            scrollBy((event.key === Qt.Key_PageDown ? 0.9 : -0.9) * height);
    }

    delegate: RowLayout {
        id: entry

        // Untyped, so that a glossary can be written as a plain list of pairs.
        required property var modelData

        width: root.width - Theme.gap
        spacing: Theme.gap

        Label {
            text: entry.modelData[0]
            strong: true
            code: root.code
            wrapMode: Text.Wrap
            Layout.preferredWidth: root.termWidth
            Layout.alignment: Qt.AlignBaseline
        }
        Label {
            text: entry.modelData[1]
            font.pixelSize: root.fontSize
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignBaseline
        }
    }
}
