pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Ui

// A few texts side by side, of which one is chosen. Its owner keeps the state.
Rectangle {
    id: root

    property alias model: buttons.model
    readonly property alias count: buttons.count
    property int current: -1

    signal chosen(index: int)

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
            id: buttons

            // A layout that is being shown at the same time would miss a later change of width.
            onItemAdded: row.forceLayout()

            ActionButton {
                required property string modelData
                required property int index

                height: root.height - 2 * row.y
                text: modelData
                flat: true
                primary: index === root.current
                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: primary
                onClicked: root.chosen(index)
            }
        }
    }
}
