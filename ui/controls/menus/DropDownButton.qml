import QtQuick
import Handlab.Ui

// A menu's button that looks like a combo box.
MenuButton {
    id: root

    implicitWidth: shown.implicitWidth

    contentItem: DropDownLabel {
        id: shown

        text: root.text
        color: root.ink
    }
}
