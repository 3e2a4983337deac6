import QtQuick
import Handlab.Ui

// A drop-down that shows what is chosen.
MenuButton {
    id: root

    required property string label
    readonly property var currentOption: options.find((option, index) => valueAt(index) === current)

    implicitWidth: Math.min(shown.implicitWidth + Theme.px(42), Theme.px(260))
    text: currentOption?.text ?? currentOption ?? label
    Accessible.role: Accessible.ComboBox
    Accessible.name: label
    Accessible.description: text

    contentItem: Item {
        Words {
            id: shown

            anchors.fill: parent
            anchors.leftMargin: Theme.px(11)
            anchors.rightMargin: Theme.px(28)
            text: root.text
            color: root.ink
            font.weight: Font.Medium
            Accessible.ignored: true
        }
        Icon {
            anchors.verticalCenter: parent.verticalCenter
            x: parent.width - Theme.px(25)
            width: Theme.px(18)
            height: width
            name: "down"
            color: root.ink
        }
    }
}
