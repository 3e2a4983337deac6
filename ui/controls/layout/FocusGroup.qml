import QtQuick

// One stop for the Tab key, inside which the arrow keys move. Children bind `focus` to `current`.
FocusScope {
    id: root

    property int count: 0
    property int columns: count
    property int current: 0

    function move(by: int): void {
        if (current + by >= 0 && current + by < count)
            current += by;
    }

    activeFocusOnTab: true
    enabled: count > 0
    onCountChanged: current = Math.max(Math.min(current, count - 1), 0)
    Keys.onLeftPressed: move(-1)
    Keys.onRightPressed: move(1)
    Keys.onUpPressed: move(-columns)
    Keys.onDownPressed: move(columns)
}
