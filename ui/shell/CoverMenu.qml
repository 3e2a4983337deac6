import QtQuick
import Handlab.Model
import Handlab.Ui

// Hides answers, so that a class can guess them.
MenuButton {
    id: root

    required property Stage stage
    readonly property var parts: [["frequency", qsTr("Cover the frequency table")], ["histogram", qsTr("Cover the histogram")], ["category", qsTr("Cover the category")], ["chances", qsTr("Cover the chances")]]

    text: qsTr("Hide and reveal")
    glyph: "cover"
    iconOnly: true
    flat: true
    primary: stage.covered.length > 0
    options: parts.map((part, index) => ({ "value": part[0], "text": part[1] + "  ·  " + (index + 1), "checked": stage.covered.includes(part[0]) })).concat({ "value": "all", "text": (primary ? qsTr("Uncover all") : qsTr("Cover all")) + "  ·  H" })
    onChosen: part => part === "all" ? stage.toggleAllCovers() : stage.toggleCover(part)
}
