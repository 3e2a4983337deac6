import QtQuick
import Handlab.Ui

// Text that a screen reader speaks when they change, wherever the focus is.
Label {
    id: root

    Accessible.role: text === "" ? Accessible.StaticText : Accessible.Notification
    onTextChanged: pause.restart()

    // Of several changes in a row, as in typing, only the last is spoken.
    Timer {
        id: pause

        interval: Theme.speechDelay
        onTriggered: if (root.visible && root.text !== "") ScreenReader.announce(root, root.text)
    }
}
