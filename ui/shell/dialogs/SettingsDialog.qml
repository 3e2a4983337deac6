import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

Dialog {
    id: root

    required property UserSettings settings
    // As the settings file spells them.
    readonly property list<string> themes: ["system", "light", "dark", "contrast"]
    readonly property list<string> palettes: ["two", "four", "safe"]
    readonly property list<string> languages: ["system", "en", "it"]

    title: qsTr("Settings")
    width: Theme.px(600)

    GridLayout {
        columns: 2
        columnSpacing: Theme.px(20)
        rowSpacing: Theme.gap

        Label {
            text: qsTr("Theme")
        }
        SegmentedControl {
            model: [qsTr("System"), qsTr("Light"), qsTr("Dark"), qsTr("High contrast")]
            current: Array.from(root.themes).indexOf(root.settings.theme)
            onChosen: index => root.settings.theme = root.themes[index]
        }
        Label {
            text: qsTr("Suits")
        }
        SegmentedControl {
            model: [qsTr("Two colours"), qsTr("Four colours"), qsTr("Colour-blind")]
            current: Array.from(root.palettes).indexOf(root.settings.suitColors)
            onChosen: index => root.settings.suitColors = root.palettes[index]
        }
        Label {
            text: qsTr("Language")
        }
        SegmentedControl {
            model: [qsTr("System"), "English", "Italiano"]
            current: Array.from(root.languages).indexOf(root.settings.language)
            onChosen: index => root.settings.language = root.languages[index]
        }
        Note {
            text: qsTr("The Italian is machine-translated.")
            Layout.column: 1
            Layout.row: 3
            Layout.topMargin: -Theme.tight
        }
        Label {
            text: qsTr("Zoom")
        }
        SegmentedControl {
            model: [qsTr("Smaller"), root.settings.zoom + " %", qsTr("Larger")]
            onChosen: index => root.settings.zoomBy(index - 1)
        }
    }
    Switch {
        text: qsTr("Allow repeats: a card can be picked again, as from several decks")
        on: root.settings.allowRepeats
        onSwitched: on => root.settings.allowRepeats = on
    }
    Switch {
        text: qsTr("Reduce motion")
        on: root.settings.reducedMotion
        onSwitched: on => root.settings.reducedMotion = on
    }
}
