import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Beside the rules: the check, the comparison, the deck, and the language.
Panel {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    readonly property AuditModel audit: workspace.audit

    spacing: Theme.px(10)
    showsHeading: false
    title: qsTr("Tools")

    Segments {
        options: [{ "value": "check", "text": qsTr("Check") }, { "value": "compare", "text": qsTr("Compare") }, { "value": "deck", "text": qsTr("Deck") }, { "value": "language", "text": qsTr("Terms") }]
        current: root.audit.tool
        Layout.topMargin: Theme.px(4)
        onChosen: tool => root.audit.tool = tool
    }
    Choice {
        label: qsTr("Compare with")
        visible: root.audit.tool === "compare"
        text: qsTr("Against %1").arg(currentOption?.text ?? root.audit.other.split("/").pop())
        options: [...root.workspace.builtInRuleSets, { "value": "", "text": qsTr("A file…") }]
        current: root.audit.other
        Layout.fillWidth: true
        onChosen: name => root.audit.other = name || root.desktop.askToOpen(qsTr("Compare with"), "Handlab (*.json)") || root.audit.other
    }
    Words {
        visible: root.audit.tool === "compare"
        text: root.audit.comparison
        strong: true
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    Findings {
        visible: root.audit.tool === "check" || root.audit.tool === "compare"
        model: root.audit.tool === "compare" ? root.audit.changes : root.audit.findings
        Layout.fillWidth: true
        Layout.fillHeight: true
        onExampleWanted: cards => root.audit.openExample(cards)
    }
    RowLayout {
        visible: root.audit.tool === "check" && root.audit.canSort
        Layout.fillHeight: false

        ActionButton {
            text: root.audit.previewing ? qsTr("Use this order") : qsTr("Sort by rarity…")
            primary: root.audit.previewing
            onClicked: root.audit.previewing ? root.audit.sortByRarity() : root.audit.previewing = true
        }
        ActionButton {
            text: qsTr("Cancel")
            visible: root.audit.previewing
            onClicked: root.audit.previewing = false
        }
    }
    DeckEditor {
        editor: root.workspace.rules
        visible: root.audit.tool === "deck"
    }
    Glossary {
        visible: root.audit.tool === "language"
        model: language.reference()
        code: true
        termWidth: Theme.code * 8.6
        fontSize: Theme.small
        Layout.fillWidth: true
        Layout.fillHeight: true

        ConditionModel {
            id: language
        }
    }
}
