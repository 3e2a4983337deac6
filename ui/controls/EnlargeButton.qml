import QtQuick
import Handlab.Model
import Handlab.Ui

// Lets a panel fill the page, and puts it back.
ActionButton {
    required property PresenterState presenter
    required property int panel
    required property string name
    readonly property bool enlarged: presenter.focus === panel

    implicitWidth: Theme.px(26)
    implicitHeight: Theme.px(26)
    text: (enlarged ? qsTr("Restore: %1") : qsTr("Enlarge: %1")).arg(name)
    keys: "F"
    glyph: enlarged ? "shrink" : "enlarge"
    iconOnly: true
    flat: true
    onClicked: presenter.focus = enlarged ? Focus.None : panel
}
