import QtQuick
import Handlab.Model
import Handlab.Ui

// A message that belongs to no one control.
Rectangle {
    id: root

    required property PresenterState presenter

    width: Math.min(label.implicitWidth + 2 * label.x, parent.width - 2 * Theme.gap)
    height: label.implicitHeight + 2 * label.y
    visible: presenter.message !== ""
    radius: Theme.radius
    color: Theme.text

    LiveLabel {
        id: label

        objectName: "message"
        x: Theme.px(18)
        y: Theme.gap
        width: Math.min(implicitWidth, root.parent.width - 2 * (x + Theme.gap))
        text: root.presenter.message
        color: Theme.panel
        wrapMode: Text.Wrap
        onTextChanged: if (label.text !== "") timer.restart()
    }
    MouseArea {
        anchors.fill: parent
        onClicked: root.presenter.say("")
    }
    Timer {
        id: timer

        // A long message is most often an error, and needs reading.
        interval: Theme.messageTime * Math.max(label.text.length / 100, 0.5)
        running: root.visible
        onTriggered: root.presenter.say("")
    }
}
