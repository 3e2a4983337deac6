import QtQuick
import Handlab.Ui

ChartView {
    required property string label
    readonly property string pictureName: label

    ink: Theme.ink
    fontSize: Theme.small
    duration: Theme.motion
    Accessible.role: Accessible.Chart
    Accessible.name: label
}
