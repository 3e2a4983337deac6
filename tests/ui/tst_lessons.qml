import QtQuick

WindowTest {
    function test_everySceneOfEveryLessonPlays() {
        click("Lessons");
        const lessons = workspace.lesson.builtIn;
        compare(lessons.length, 8);
        for (let number = 1; number <= lessons.length; ++number) {
            const lesson = lessons[number - 1];
            click("Play " + lesson.title);
            for (let scene = 1; scene <= lesson.scenes; ++scene) {
                compare(textOf("sceneCount"), scene + " of " + lesson.scenes);
                verify(textOf("caption") !== "" && !textOf("caption").includes("{{"), textOf("caption"));
                driver.snapshot("lesson-" + number + "-" + scene);
                for (let left = 40; scene < lesson.scenes && textOf("sceneCount").startsWith(scene + " "); --left) {
                    verify(left > 0, "the clicker never leaves scene " + scene);
                    press("PgDown");
                }
            }
            press("Esc");
        }
    }

    function test_aSceneStaysLiveAndTheUsersWorkComesBack() {
        click("Rules");
        fill("Name of rule 1", "Unsaved");
        click("Build", "New here? Play the first lesson");
        click("five of spades", "three of spades");
        press("H");
        compare(textOf("category"), "Full House");
        press("PgDown");
        compare(textOf("sceneCount"), "2 of 8");
        press("Esc");
        compare(textOf("category"), "Pick a card");
        doesNotSee("New here?");
        click("Rules");
        compare(textOf("Name of rule 1"), "Unsaved");
    }

    function test_writingSavingAndPlayingALesson() {
        const text = "<b>Bold</b> & =1+1";
        paste("As Ad");
        click("Rules");
        fill("Name of rule 8", "Twins");
        click("Build", "Lessons", "Your own", "Add this as a scene");
        fill("Title of the scene", text);
        fill("Caption", text);
        click("Tables", "Add this as a scene", "Move Scene 2");
        press("Up");
        click("Delete the scene", "Undo", "1. Scene 2", "Simulate", "Update");
        driver.snapshot("lesson-editor");
        const path = driver.pathOf("lesson.json");
        verify(workspace.lesson.document.saveAs(path));
        const saved = driver.read(path);
        init();
        driver.write(driver.pathOf("copy.json"), saved);
        workspace.openFile(driver.pathOf("copy.json"));
        click("Play it");
        sees("Nothing dealt yet");
        press("PgDown");
        compare([textOf("sceneTitle"), textOf("caption"), textOf("category")], [text, text, "Twins"]);
        compare(item("caption").textFormat, Text.PlainText);
    }

    function test_wordsOfASceneHaveNoCaseAndStrayOnesAreReported() {
        driver.write(driver.pathOf("lesson.json"), '{ "title": "\\q", "scenes": [{ "hand": "As Ad",\n"covered": ["Category", "kategory"],\n"tables": { "view": "Simulation", "detail": "how" } }] }');
        workspace.openFile(driver.pathOf("lesson.json"));
        compare([workspace.stage.covered.join(), workspace.tables.view], ["category", "simulation"]);
        sees("lesson.json: line 1: \\q is no JSON escape");
        sees("line 2: scene 1: “kategory” means nothing in “covered”, which takes frequency, histogram, category, chances");
        sees("line 3: scene 1: “how” means nothing in “detail”");
        doesNotSee("“Category”");
    }

    function test_theFixtureRoundTripsThroughTheWindow() {
        const original = driver.read(driver.sourcePathOf("tests/fixtures/lesson-format-1.json"));
        driver.write(driver.pathOf("lesson.json"), original);
        workspace.openFile(driver.pathOf("lesson.json"));
        click("Update", "Save");
        compare(JSON.parse(driver.read(driver.pathOf("lesson.json"))), JSON.parse(original));
    }

    function test_aHandWrittenSceneOpensWholeAndKeepsItsKeys() {
        driver.write(driver.pathOf("lesson.json"), '{ "scenes": [{ "page": "showdown", "steps": { "until": 2 }, "showdown": { "hands": "As Ah 7c | Ks Kh 7d" } }] }');
        workspace.openFile(driver.pathOf("lesson.json"));
        sees("Hand 1 wins");
        click("Update");
        press("Ctrl+S");
        const scene = JSON.parse(driver.read(driver.pathOf("lesson.json"))).scenes[0];
        compare([scene.steps.until, scene.steps.method], [2, "count"]);
    }

    function test_anUnsavedLessonSurvivesACrash() {
        click("Lessons", "Your own", "Add this as a scene");
        restart();
        sees("1. Scene 1");
    }

    function test_aPracticeRoundWithReasonsAndASummary() {
        click("Practice");
        fill("Seed", "42");
        for (let question = 1; question <= 10; ++question) {
            compare(textOf("progress"), "Question " + question + " of 10");
            const input = workspace.practice.input;
            if (input === "choice")
                click(workspace.practice.choices.list[0].text);
            else if (input === "number")
                fill("How many", "8");
            else
                click(input === "cards" ? "ace of spades" : workspace.practice.entry.columns.list[0].name);
            if (input !== "choice")
                click("Check");
            verify(textOf("verdict") === "Right." || textOf("verdict").startsWith("The answer: "));
            verify(driver.find("Frequency of aces") !== null);
            driver.snapshot("practice-" + question);
            click("Next question");
        }
        sees("will come more often");
        driver.snapshot("practice-summary");
        click("Next round");
        sees("with more of what you missed");
        click("Make a worksheet…");
        sees("Save as PDF…");
    }

    function test_aSceneCanKeepItsAnswersForALaterOne() {
        click("New here? Play the first lesson");
        press("Space", "Right");
        compare([textOf("sceneCount"), valueOf("Ranks held twice")], ["3 of 8", "?"]);
        press("Left");
        compare(textOf("sceneCount"), "2 of 8");
    }

    function test_presentingNeedsNoKeyboard() {
        paste("As Ad");
        press("F5", "H");
        click("Frequency of aces");
        compare([valueOf("Frequency of aces"), valueOf("Ranks held twice")], ["2", "?"]);
        click("category");
        compare(textOf("category"), "Pair");
        click("Deal");
        compare(workspace.hand.count, 5);
        click("Clear");
        compare(workspace.hand.count, 0);
        choose("Page", "Tables");
        sees("2,598,960 hands");
    }

    function test_theEditorChoosesWhetherASceneIsUncovered() {
        paste("As Ad");
        press("H");
        click("Lessons", "Your own", "Add this as a scene", "Uncover before going on", "Play it");
        press("PgDown", "PgDown", "PgDown");
        compare(textOf("category"), "Which category?");
    }
}
