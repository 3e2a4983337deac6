import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The data of the flush and straight tests.
Panel {
    id: root

    required property StepsModel steps
    readonly property var variables: steps.variables

    title: qsTr("Data")
    subtitle: steps.family === "flush" ? qsTr("the suits as letters: a ♠, b ♥, c ♣, d ♦") : qsTr("the ranks as numbers")

    Cells {
        cells: root.steps.cells
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    Words {
        objectName: "variables"
        text: root.variables.join("      ")
        code: true
        font.pixelSize: Theme.large * 1.2
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.preferredHeight: Theme.px(70)
    }
    Finding {
        steps: root.steps
    }
}
