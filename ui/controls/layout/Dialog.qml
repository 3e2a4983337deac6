import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Handlab.Ui

// A titled box over the page, open as soon as it is made. Esc and a click beside it close it.
T.Popup {
    id: root

    property string title
    default property alias content: column.data

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.min(Theme.px(520), parent.width - 2 * Theme.gap)
    height: Math.min(contentHeight + 2 * padding, parent.height - 2 * Theme.gap)
    padding: Theme.px(20)
    visible: true
    modal: true
    focus: true
    background: PopupBackground {
        radius: Theme.radius
    }
    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
    contentItem: ColumnLayout {
        id: column

        spacing: Theme.gap
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title

        RowLayout {
            Layout.fillHeight: false

            Label {
                text: root.title
                strong: true
                font.pixelSize: Theme.large
                Layout.fillWidth: true
            }
            ActionButton {
                text: qsTr("Close")
                glyph: "cross"
                iconOnly: true
                flat: true
                onClicked: root.close()
            }
        }
    }
}
