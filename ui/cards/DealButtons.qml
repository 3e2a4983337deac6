pragma ComponentBehavior: Bound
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
    DropDownButton {
        text: qsTr("Example of…")
        overFelt: true
        Layout.fillWidth: true

        Repeater {
            model: root.hand.categories

            MenuItem {
                required property string modelData
                required property int index

                text: modelData
                onChosen: root.hand.dealExample(index)
            }
        }
    }
}
