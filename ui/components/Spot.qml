import QtQuick
import QtQuick.Controls.Basic
import Handlab.Ui

// Something inside a Rover that can be pointed at: by the mouse, by focus, or by a finger that rests on it.
AbstractButton {
    id: root

    readonly property bool pointedAt: hovered || activeFocus || pressed
    property color ringColor: Theme.focus

    signal pointed(on: bool)

    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.focusable: true
    onPointedAtChanged: pointed(pointedAt)
    Keys.onReturnPressed: clicked()

    FocusRing {
        visible: root.activeFocus
        border.color: root.ringColor
    }
}
