pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Ui

// A few choices side by side, as in MenuButton.
Rectangle {
    id: root

    property var options: []
    property var current

    signal chosen(value: var)

    implicitWidth: row.implicitWidth + 2 * row.x
    implicitHeight: Theme.control
    Layout.minimumWidth: implicitWidth
    radius: Theme.controlRadius
    color: Theme.well
    border.width: Theme.hairline
    border.color: Theme.line

    Row {
        id: row

        x: Theme.px(3)
        y: x
        spacing: Theme.px(2)

        Repeater {
            model: root.options
            // A layout that is being shown at the same time would miss a later change of width.
            onItemAdded: row.forceLayout()

            ActionButton {
                required property var modelData
                required property int index
                readonly property var value: modelData.value ?? index

                height: root.height - 2 * row.y
                text: modelData.text ?? modelData
                flat: true
                primary: value === root.current
                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: primary
                onClicked: root.chosen(value)
            }
        }
    }
}
