import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Progress and Cancel for background work. It stays away unless the work takes a noticeable time.
RowLayout {
    id: root

    required property BackgroundTask work
    readonly property bool busy: work.busy
    property bool noticeable: false

    visible: (busy && noticeable) || work.cancelled
    spacing: Theme.tight
    Layout.fillWidth: false
    onBusyChanged: noticeable = false

    Timer {
        interval: 200
        running: root.busy
        onTriggered: root.noticeable = true
    }
    Rectangle {
        visible: root.busy
        radius: height / 2
        color: Theme.line
        Layout.preferredWidth: Theme.px(90)
        Layout.preferredHeight: Theme.px(6)
        Accessible.role: Accessible.ProgressBar
        Accessible.name: qsTr("Counting")
        Accessible.description: Math.round(100 * root.work.fraction) + " %"

        Rectangle {
            width: parent.width * root.work.fraction
            height: parent.height
            radius: parent.radius
            color: Theme.accent
        }
    }
    ActionButton {
        text: root.busy ? qsTr("Cancel") : qsTr("Cancelled: try again")
        Layout.preferredHeight: Theme.px(26)
        onClicked: root.busy ? root.work.cancel() : root.work.retry()
    }
}
