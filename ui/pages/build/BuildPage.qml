import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Cards → frequency table → histogram → first rule that holds.
ColumnLayout {
    id: root

    required property HandModel hand
    required property BuildModel build
    required property UserSettings settings
    required property PresenterState presenter
    required property Desktop desktop

    signal lessonWanted

    spacing: Theme.gap

    HandShortcuts {
        hand: root.hand
        desktop: root.desktop
    }
    HandBanner {
        hand: root.hand
        build: root.build
        settings: root.settings
        presenter: root.presenter
        desktop: root.desktop
        Layout.fillWidth: true
        onLessonWanted: root.lessonWanted()
    }
    RowLayout {
        spacing: Theme.gap

        DeckPanel {
            hand: root.hand
            build: root.build
            settings: root.settings
            presenter: root.presenter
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
                Layout.preferredHeight: root.hand.size > 5 ? 225 : 200
                tools: Label {
                    id: array

                    objectName: "histogramArray"
                    visible: root.settings.showArrays
                    text: root.build.tables.histogramArray
                    code: true
                    strong: true
                }

                BlockColumns {
                    chart: root.build.tables.histogram
                    label: qsTr("Histogram")
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    onPointed: (id, on) => root.build.point(PagePart.Frequency, id, on)
                    onPicked: root.presenter.uncover(Cover.Histogram)
                }
            }
            RulesPanel {
                build: root.build
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 275
            }
        }
    }
}
