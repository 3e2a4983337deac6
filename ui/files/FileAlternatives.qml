pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Model
import Handlab.Ui

// A button for each other way to read the file.
Row {
    id: root

    required property FileModel file

    spacing: Theme.tight

    Repeater {
        model: root.file.alternatives

        ActionButton {
            required property string modelData
            required property int index

            text: modelData
            onClicked: root.file.choose(index)
        }
    }
}
