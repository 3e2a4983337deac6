import QtQuick
import Handlab.Model

WindowTest {
    function showAt(width, height, presenting) {
        workspace.presenter.presenting = presenting;
        driver.window().showNormal();
        driver.window().width = width;
        driver.window().height = height;
    }

    function test_noTextIsClipped_data() {
        return [{ "tag": "en-1280", "language": "en", "width": 1280, "height": 720 }, { "tag": "en-1024", "language": "en", "width": 1024, "height": 640 }, { "tag": "it-1280", "language": "it", "width": 1280, "height": 720 }, { "tag": "en-presenting", "language": "en", "width": 1280, "height": 720, "presenting": true }, { "tag": "en-projector", "language": "en", "width": 1024, "height": 768, "presenting": true }];
    }

    function test_noTextIsClipped(data) {
        workspace.settings.language = data.language;
        showAt(data.width, data.height, data.presenting === true);
        const clipped = [];
        visitEveryView(view => {
            driver.snapshot(data.tag + "-" + view);
            clipped.push(...driver.clippedTexts().map(text => view + ": " + text));
        });
        compare(clipped.join("\n"), "");
    }

    function test_longNamesPushNothingOutOfTheWindow() {
        const lengthy = "A very\nlong name ".repeat(40);
        const rules = { "name": lengthy, "rules": [{ "name": "W".repeat(300), "when": "max_freq > 2" }, { "name": lengthy, "when": "max_freq == 2" }, { "name": "Two\nlines", "when": "1" }] };
        driver.write(driver.pathOf("long.json"), JSON.stringify(rules));
        driver.write(driver.pathOf("lesson.json"), JSON.stringify({ "title": lengthy, "ruleSets": { "own": rules }, "scenes": [{ "title": lengthy, "caption": lengthy, "rules": "own", "hand": "As Ad 2c 3c 9h" }] }));
        const strays = [];
        const inspect = view => {
            driver.waitForWork();
            driver.snapshot("long-" + view);
            strays.push(...driver.itemsOutside().map(text => view + ": " + text.slice(0, 40)));
        };
        open("long.json");
        visitEveryView(inspect);
        workspace.presenter.page = Page.Showdown;
        workspace.deal.type("As Ad | Kh Qd", "2c 3c 9h 7d 5s", false);
        inspect("winner");
        workspace.presenter.page = Page.Tables;
        workspace.tables.view = TablesView.Simulation;
        workspace.simulation.deals = 60;
        inspect("dealt");
        open("lesson.json");
        inspect("editor");
        click("Play it");
        inspect("scene");
        compare(strays.join("\n"), "");
    }

    function test_presentedTextReadsFromTheBackRow() {
        showAt(1920, 1080, true);
        const small = new Set();
        visitEveryView(view => driver.textsBelow(24).forEach(text => small.add(view + ": " + text)));
        compare(Array.from(small).join("\n"), "");
    }
}
