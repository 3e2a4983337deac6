import QtQuick

WindowTest {
    function test_noTextIsClipped_data() {
        return [{ "tag": "en-1280", "language": "en", "width": 1280, "height": 720 }, { "tag": "en-1024", "language": "en", "width": 1024, "height": 640 }, { "tag": "it-1280", "language": "it", "width": 1280, "height": 720 }, { "tag": "en-presenting", "language": "en", "width": 1280, "height": 720, "presenting": true }, { "tag": "en-projector", "language": "en", "width": 1024, "height": 768, "presenting": true }];
    }

    function test_noTextIsClipped(data) {
        workspace.settings.language = data.language;
        workspace.stage.presenting = data.presenting === true;
        driver.window().showNormal();
        driver.window().width = data.width;
        driver.window().height = data.height;
        const clipped = [];
        visitEveryView(view => {
            driver.snapshot(data.tag + "-" + view);
            clipped.push(...driver.clippedTexts().map(text => view + ": " + text));
        });
        compare(clipped.join("\n"), "");
    }

    function test_presentedTextReadsFromTheBackRow() {
        workspace.stage.presenting = true;
        driver.window().showNormal();
        driver.window().width = 1920;
        driver.window().height = 1080;
        const small = new Set();
        visitEveryView(view => driver.textsBelow(24).forEach(text => small.add(view + ": " + text)));
        compare(Array.from(small).join("\n"), "");
    }
}
