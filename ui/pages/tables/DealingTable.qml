pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The last hand dealt, and the buttons that deal more.
Felt {
    id: root

    required property SimulationModel simulation

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.padding
        spacing: Theme.px(8)

        RowLayout {
            spacing: Theme.px(16)

            CardRow {
                cards: root.simulation.lastHand
                cardWidth: Theme.px(count > 5 ? 46 : 60)
            }
            Label {
                objectName: "lastCategory"
                text: root.simulation.lastCategory
                strong: true
                color: Theme.feltText
                font.pixelSize: Theme.large * 1.2
                wrapMode: Text.Wrap
                maximumLineCount: 2
                Layout.fillWidth: true
            }
        }
        RowLayout {
            spacing: Theme.tight

            Row {
                spacing: Theme.tight

                Repeater {
                    model: [qsTr("Deal 1"), qsTr("100"), qsTr("10,000"), qsTr("A million")]

                    ActionButton {
                        required property string modelData
                        required property int index

                        text: modelData
                        overFelt: true
                        width: (root.width - 2 * Theme.padding - Theme.px(104)) / 4 - Theme.tight
                        onClicked: root.simulation.deals += Math.pow(100, index)
                    }
                }
            }
            ActionButton {
                text: root.simulation.running ? qsTr("Pause") : qsTr("Run")
                glyph: root.simulation.running ? "pause" : "play"
                overFelt: true
                primary: true
                Layout.preferredWidth: Theme.px(104)
                onClicked: root.simulation.running = !root.simulation.running
            }
        }
        RowLayout {
            spacing: Theme.px(8)

            Label {
                text: qsTr("Seed")
                color: Theme.feltMuted
            }
            TextField {
                id: seed

                label: qsTr("Seed")
                value: root.simulation.seed
                overFelt: true
                Layout.preferredHeight: Theme.control
                onTyped: text => fault = root.simulation.typeSeed(text)
            }
            Note {
                text: seed.message !== "" ? seed.message : qsTr("the same seed, the same deals")
                color: seed.message !== "" ? Theme.feltError : Theme.feltMuted
                maximumLineCount: 2
                Layout.fillWidth: true
            }
            ActionButton {
                text: qsTr("Reset")
                overFelt: true
                Layout.preferredWidth: Theme.px(104)
                onClicked: root.simulation.deals = 0
            }
        }
    }
}
