import QtQuick
import Handlab.Model
import Handlab.Ui

// Copies or saves a table.
MenuButton {
    id: root

    required property FigureModel table
    required property Desktop desktop
    required property Stage stage

    implicitHeight: Theme.px(26)
    text: qsTr("Copy or save")
    enabled: table.rows.count > 0
    visible: !Theme.presenting
    options: [{ "value": "csv", "text": qsTr("Copy as CSV") }, { "value": "md", "text": qsTr("Copy as Markdown") }, { "value": "save", "text": qsTr("Save as CSV or Markdown…") }]
    onChosen: value => {
        if (value !== "save") {
            desktop.copy(table.textAs(value));
            stage.say(qsTr("The table is on the clipboard."));
            return;
        }
        const path = desktop.askToSave(qsTr("Save the table"), "table", "CSV (*.csv);;Markdown (*.md)");
        if (path !== "")
            stage.say(table.save(path));
    }
}
