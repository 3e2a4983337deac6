import QtQuick
import QtQuick.Layouts
import Handlab.Ui

RowLayout {
    id: root

    // Its place on the way from the cards to the category; 0 for none.
    property int number: 0
    property string title
    property string subtitle
    // Stands in place of the subtitle.
    property string code
    property alias codeName: listing.objectName
    property alias tools: toolRow.data

    spacing: Theme.px(9)
    Layout.fillWidth: true
    Layout.fillHeight: false
    Layout.minimumHeight: Theme.px(26)

    Badge {
        text: root.number > 0 ? root.number : ""
        radius: height / 2
        Layout.preferredWidth: Theme.px(22)
        Layout.preferredHeight: Theme.px(22)
    }

    Label {
        text: root.title
        strong: true
        elide: text.length > 24 ? Text.ElideRight : Text.ElideNone
        Layout.maximumWidth: Theme.px(420)
        Accessible.role: Accessible.Heading
    }

    Label {
        visible: root.code === ""
        text: root.subtitle
        color: Theme.muted
        font.pixelSize: Theme.small
        Layout.fillWidth: true
    }

    Label {
        id: listing

        visible: root.code !== ""
        text: root.code
        code: true
        strong: true
        fontSizeMode: Text.HorizontalFit
        Layout.fillWidth: true
    }

    RowLayout {
        id: toolRow

        spacing: Theme.tight
        Layout.fillWidth: false
    }
}
