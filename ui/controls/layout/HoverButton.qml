import QtQuick
import QtQuick.Templates as T
import Handlab.Ui

// Something inside a FocusGroup that can be pointed at: by the mouse, by focus, or by a finger that rests on it.
T.AbstractButton {
    id: root

    readonly property bool pointedAt: hovered || activeFocus || pressed
    // Of the ring that Main puts around the one in focus.
    property color ringColor: Theme.focus

    signal pointed(on: bool)

    // A literal, so that it is set before any binding gives the focus: an item in focus cannot leave the Tab chain.
    activeFocusOnTab: false
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.focusable: true
    onPointedAtChanged: pointed(pointedAt)
    Keys.onReturnPressed: clicked()
}
