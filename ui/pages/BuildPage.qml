import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Cards → frequency table → histogram → first rule that holds.
ColumnLayout {
    id: root

    required property Workspace workspace
    required property Desktop desktop

    spacing: Theme.gap

    HandShortcuts {
        hand: root.workspace.hand
        desktop: root.desktop
    }
    HandBanner {
        workspace: root.workspace
        desktop: root.desktop
        Layout.fillWidth: true
    }
    RowLayout {
        spacing: Theme.gap

        DeckPanel {
            hand: root.workspace.hand
            build: root.workspace.build
            settings: root.workspace.settings
            stage: root.workspace.stage
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
        ColumnLayout {
            spacing: Theme.gap
            Layout.fillWidth: false
            Layout.preferredWidth: Math.max(root.width * (Theme.presenting ? 0.44 : 0.395), Theme.px(Theme.presenting ? 530 : 476))

            Panel {
                title: qsTr("Histogram")
                subtitle: array.visible ? "" : qsTr("how many ranks have each frequency")
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: root.workspace.hand.size > 5 ? 225 : 200
                tools: Words {
                    id: array

                    objectName: "histogramArray"
                    visible: root.workspace.settings.showArrays
                    text: root.workspace.build.tally.histogramArray
                    code: true
                    strong: true
                }

                BlockColumns {
                    chart: root.workspace.build.tally.histogram
                    label: qsTr("Histogram")
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    onPointed: (id, on) => root.workspace.build.point("frequency", id, on)
                    onPicked: root.workspace.stage.uncover("histogram")
                }
            }
            RulesPanel {
                build: root.workspace.build
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 275
            }
        }
    }
}
