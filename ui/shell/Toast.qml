import QtQuick
import Handlab.Model
import Handlab.Ui

// News that belongs to no one control.
Rectangle {
    id: root

    required property Stage stage

    width: Math.min(news.implicitWidth + 2 * news.x, parent.width - 2 * Theme.gap)
    height: news.implicitHeight + 2 * news.y
    visible: stage.message !== ""
    radius: Theme.radius
    color: Theme.text

    News {
        id: news

        objectName: "message"
        x: Theme.px(18)
        y: Theme.gap
        width: Math.min(implicitWidth, root.parent.width - 2 * (x + Theme.gap))
        text: root.stage.message
        color: Theme.panel
        wrapMode: Text.Wrap
        onTextChanged: if (news.text !== "") timer.restart()
    }
    MouseArea {
        anchors.fill: parent
        onClicked: root.stage.say("")
    }
    Timer {
        id: timer

        // Long news is most often an error, and needs reading.
        interval: Theme.messageTime * Math.max(news.text.length / 100, 0.5)
        running: root.visible
        onTriggered: root.stage.say("")
    }
}
