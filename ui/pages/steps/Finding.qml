import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// How the method fares on all hands, with a hand on which it fails.
RowLayout {
    id: root

    required property StepsModel steps

    spacing: Theme.px(8)
    Layout.fillHeight: false
    Layout.minimumHeight: Theme.control

    Label {
        objectName: "finding"
        text: root.steps.work.busy ? qsTr("Checking every hand…") : root.steps.finding
        strong: !root.steps.work.busy
        wrapMode: Text.Wrap
        font.pixelSize: Theme.small
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.preferredHeight: 2.7 * Theme.small
    }
    ProgressBar {
        work: root.steps.work
    }
    ActionButton {
        objectName: "counterExample"
        visible: root.steps.counterExample !== ""
        text: qsTr("Try %1").arg(root.steps.counterExample)
        primary: true
        onClicked: root.steps.openCounterExample()
    }
}
