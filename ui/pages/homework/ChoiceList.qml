import QtQuick
import QtQuick.Layouts
import Handlab.Ui

// A list of ChoiceRows, of which one is selected. It is one stop for Tab, and the arrow keys move the selection.
ScrollList {
    id: root

    required property int selected

    signal chosen(index: int)

    activeFocusOnTab: true
    currentIndex: selected
    Layout.fillWidth: true
    Layout.fillHeight: true
    Keys.onUpPressed: chosen(selected - 1)
    Keys.onDownPressed: chosen(selected + 1)
    onCountChanged: currentIndex = Qt.binding(() => root.selected)
}
