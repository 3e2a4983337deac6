import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

Modal {
    id: root

    readonly property UserSettings settings: workspace.settings

    title: qsTr("Settings")
    width: Theme.px(600)

    GridLayout {
        columns: 2
        columnSpacing: Theme.px(20)
        rowSpacing: Theme.gap

        Words {
            text: qsTr("Theme")
        }
        Segments {
            options: [{ "value": "system", "text": qsTr("System") }, { "value": "light", "text": qsTr("Light") }, { "value": "dark", "text": qsTr("Dark") }, { "value": "contrast", "text": qsTr("High contrast") }]
            current: root.settings.theme
            onChosen: value => root.settings.theme = value
        }
        Words {
            text: qsTr("Suits")
        }
        Segments {
            options: [{ "value": "two", "text": qsTr("Two colours") }, { "value": "four", "text": qsTr("Four colours") }, { "value": "safe", "text": qsTr("Colour-blind") }]
            current: root.settings.suitColors
            onChosen: value => root.settings.suitColors = value
        }
        Words {
            text: qsTr("Language")
        }
        Segments {
            options: [{ "value": "system", "text": qsTr("System") }, { "value": "en", "text": "English" }, { "value": "it", "text": "Italiano" }]
            current: root.settings.language
            onChosen: value => root.settings.language = value
        }
        Note {
            text: qsTr("The Italian is machine-translated.")
            Layout.column: 1
            Layout.row: 3
            Layout.topMargin: -Theme.tight
        }
        Words {
            text: qsTr("Zoom")
        }
        Segments {
            options: [{ "value": -1, "text": qsTr("Smaller") }, { "value": 0, "text": root.settings.zoom + " %" }, { "value": 1, "text": qsTr("Larger") }]
            onChosen: steps => root.settings.zoomBy(steps)
        }
    }
    Toggle {
        text: qsTr("Allow repeats: a card can be picked again, as from several decks")
        on: root.settings.allowRepeats
        onClicked: root.settings.allowRepeats = !on
    }
    Toggle {
        text: qsTr("Reduce motion")
        on: root.settings.reducedMotion
        onClicked: root.settings.reducedMotion = !on
    }
}
