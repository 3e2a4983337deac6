import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

RowLayout {
    id: root

    required property HandModel hand

    spacing: Theme.tight

    ActionButton {
        text: root.hand.dice ? qsTr("Roll") : qsTr("Deal")
        keys: "Ctrl+D"
        overFelt: true
        primary: true
        Layout.fillWidth: true
        onClicked: root.hand.deal()
    }
    Choice {
        label: qsTr("Example of…")
        options: root.hand.categories
        overFelt: true
        Layout.fillWidth: true
        onChosen: rule => root.hand.dealExample(rule)
    }
}
