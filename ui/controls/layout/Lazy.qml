import QtQuick
import QtQuick.Layouts

// Makes its one child only while it is `active`, and gives it all its room. A Loader would do, but that of Qt 6.4
// cannot make a component that is bound to the ids around it.
Item {
    id: root

    required property bool active
    default property Component content

    visible: active
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredHeight: 0

    Repeater {
        model: root.active ? 1 : 0
        delegate: root.content
        onItemAdded: (index, item) => {
            item.anchors.fill = root;
            root.implicitHeight = Qt.binding(() => item.implicitHeight);
        }
    }
}
