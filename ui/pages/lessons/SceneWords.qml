import QtQuick
import Handlab.Model
import Handlab.Ui

// A scene's caption, and its answer below. The answer has its room from the start, so the page does not jump.
Column {
    id: root

    required property LessonPlayer player

    component Words: Label {
        width: parent.width
        height: Math.min(gauge.implicitHeight, Theme.px(130))
        font.pixelSize: Theme.large
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(11)
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop

        // The same text at its full size.
        Label {
            id: gauge

            width: parent.width
            visible: false
            text: (parent as Text).text
            font: (parent as Text).font
            wrapMode: Text.Wrap
        }
    }

    spacing: Theme.px(2)
    bottomPadding: Theme.px(4)

    Words {
        objectName: "caption"
        text: root.player.caption
    }
    Item {
        width: parent.width
        height: answer.height
        visible: root.player.answer !== ""

        Words {
            id: answer

            objectName: "answer"
            visible: root.player.answered
            text: root.player.answer
            color: Theme.accent
            font.weight: Font.Medium
        }
    }
}
