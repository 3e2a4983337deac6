import QtQuick

WindowTest {
    function showAt(width, height, presenting) {
        workspace.stage.presenting = presenting;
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

    function test_presentedTextReadsFromTheBackRow() {
        showAt(1920, 1080, true);
        const small = new Set();
        visitEveryView(view => driver.textsBelow(24).forEach(text => small.add(view + ": " + text)));
        compare(Array.from(small).join("\n"), "");
    }
}
