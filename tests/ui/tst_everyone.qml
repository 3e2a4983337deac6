import QtQuick

WindowTest {
    function visitEveryView(inspect) {
        workspace.hand.paste("As 5s 3h Ac");
        workspace.deal.type("As Ks | Qh Qd | ? Tc", "Qs 7s 2d", false);
        workspace.file.paste("hand,label\nAs Ad,Pair\nAs Kd,Pair\n");
        workspace.question.ask("freq[A] >= 2", "freq[A] >= 1");
        const views = [["build"], ["steps", "steps", "method", "count"], ["steps", "steps", "method", "straight-gaps"], ["steps", "steps", "method", "regex-sorted"], ["showdown"], ["practice"]];
        for (const view of ["exact", "question", "simulation", "file"])
            views.push(["tables", "tables", "view", view]);
        for (const tool of ["check", "compare", "deck", "language"])
            views.push(["rules", "audit", "tool", tool]);
        for (const [page, model, property, value] of views) {
            workspace.stage.page = page;
            if (model)
                workspace[model][property] = value;
            driver.waitForWork();
            inspect(page + (value ? "-" + value : ""));
        }
    }

    function contrast(one, other) {
        const linear = value => value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        const [a, b] = [one, other].map(color => 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b) + 0.05);
        return Math.max(a, b) / Math.min(a, b);
    }

    function test_everyControlAndChartIsAccessible() {
        visitEveryView(view => compare(driver.accessibilityFaults().join("\n"), "", view));
        workspace.lesson.open = true;
        click("Your own", "Add this as a scene", "Settings");
        compare(driver.accessibilityFaults().join("\n"), "");
    }

    function test_noTextIsClipped_data() {
        return [{ "tag": "en-1280", "language": "en", "width": 1280, "height": 720 }, { "tag": "en-1024", "language": "en", "width": 1024, "height": 640 }, { "tag": "it-1280", "language": "it", "width": 1280, "height": 720 }];
    }

    function test_noTextIsClipped(data) {
        workspace.settings.language = data.language;
        driver.window().width = data.width;
        driver.window().height = data.height;
        const clipped = [];
        visitEveryView(view => {
            driver.snapshot(data.tag + "-" + view);
            clipped.push(...driver.clippedTexts().map(text => view + ": " + text));
        });
        compare(clipped.join("\n"), "");
    }

    function test_textHasContrastInEveryTheme() {
        const theme = driver.theme();
        const pairs = [[["text", "muted", "accent", "error", "maker"], ["window", "panel", "well", "glow", "makerGlow"]], [["accentText"], ["accent"]], [["blockText"], ["block", "maker", "accent"]], [["feltText", "feltMuted", "feltError"], ["felt", "feltEdge"]], [["feltText"], ["feltButton", "feltHover"]]];
        for (const choice of ["light", "dark", "contrast"]) {
            workspace.settings.theme = choice;
            for (const [inks, grounds] of pairs)
                for (const ink of inks)
                    for (const ground of grounds)
                        verify(contrast(theme[ink], theme[ground]) >= 4.5, [choice, ink, "on", ground].join(" "));
            for (let tone = 0; tone < 6; ++tone)
                verify(Math.min(contrast(theme.tone(tone), theme.panel), contrast(theme.tone(tone), theme.blockText)) >= 4.5, choice + " tone " + tone);
            for (const suitColors of ["two", "four", "safe"]) {
                workspace.settings.suitColors = suitColors;
                for (const ink of [theme.ink, theme.paperInk])
                    for (const suit of ["spades", "hearts", "diamonds", "clubs"])
                        verify(contrast(ink[suit], ink.face) >= 4.5, [choice, suitColors, suit].join(" "));
            }
        }
    }

    function test_switchingToItalianAndBack() {
        paste("2s 2h 2c 3d 3c");
        click("Settings", "Italiano", "Chiudi");
        compare([textOf("category"), textOf("description")], ["Full", "Full di due e tre"]);
        click("Tabelle");
        sees("2.598.960");
        verify(workspace.tables.table.textAs("csv").includes("\nFull House,3744,3744,0.00144"));
        click("Impostazioni", "English", "Close");
        sees("Exact table");
    }

    function test_everyBuiltInTextHasItsItalian() {
        const catalogue = driver.read(driver.sourcePathOf("resources/translations/content_it.ts"));
        for (const text of driver.builtInTexts())
            verify(catalogue.includes("<source>" + text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;") + "</source>"), text);
    }

    function test_holdingACardMarksItDead() {
        mousePress(item("ace of hearts"));
        tryVerify(() => valueOf("ace of hearts") === "dead");
        mouseRelease(item("ace of hearts"));
        compare(textOf("category"), "Pick a card");
    }

    function test_damagedSettingsGiveWayToDefaults() {
        click("Settings", "Dark", "Close");
        driver.write(driver.pathOf("handlab/handlab.ini"), "[General]\nsuitColors=four\ntheme=purple\nwindowWidth=-5\nzoom=huge\n[broken\n");
        restart();
        sees("are damaged");
        compare([workspace.settings.theme, workspace.settings.suitColors, workspace.settings.zoom, driver.window().width], ["system", "four", 100, 1280]);
    }

    function test_aSecondWindowLeavesTheFirstOnesWorkAlone() {
        click("Rules", "Add a rule");
        verify(!driver.anotherWindowRecoversWork());
        restart();
        sees("was recovered");
    }
}
