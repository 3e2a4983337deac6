import QtQuick
import Handlab.Ui

// A4 or Letter, at first as is usual where the user lives.
SegmentedControl {
    readonly property bool letter: current === 1

    model: ["A4", "Letter"]
    current: Qt.locale().measurementSystem === Locale.ImperialUSSystem ? 1 : 0
    onChosen: index => current = index
}
