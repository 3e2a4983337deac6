import QtQuick
import Handlab.Model
import Handlab.Ui

// The page and its charts as images, and the page as a slide.
MenuButton {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    required property Exporter exporter
    required property Item page

    function gather(): void {
        const pictures = [{ "item": page, "name": qsTr("the page") }, ...exporter.picturesIn(page)];
        const actions = [];
        for (const picture of pictures) {
            actions.push({ "text": qsTr("Copy as an image: %1").arg(picture.name), "item": picture.item, "filter": "" });
            actions.push({ "text": qsTr("Save as an image: %1…").arg(picture.name), "item": picture.item, "filter": "PNG (*.png)" });
        }
        if (["build", "steps", "tables"].includes(workspace.stage.page))
            actions.unshift({ "text": qsTr("Save a slide as PDF or SVG…"), "item": page, "filter": "PDF (*.pdf);;SVG (*.svg)" });
        options = actions;
    }

    text: qsTr("Export")
    glyph: "share"
    iconOnly: true
    flat: true
    onOpening: gather()
    onChosen: index => {
        const action = options[index];
        if (action.filter === "") {
            exporter.copyImage(action.item);
            return;
        }
        const path = desktop.askToSave(qsTr("Export"), "handlab-" + workspace.stage.page, action.filter);
        if (path !== "")
            exporter.save(path, action.item);
    }
}
