import QtQuick
import "../../window"

WindowTest {
    function markAll() {
        click("Mark");
        driver.waitForWork();
        settle();
    }

    function test_theExerciseIsShownAndSaved() {
        click("Homework");
        compare(textOf("output"), "Two Pair");
        choose("Notation", "A♠ 10♦");
        verify(/^(\w+[♠♥♦♣] ?){5}$/.test(textOf("input")));
        for (const folder of ["exercise", "exercise-2"]) {
            driver.answerDialogs([driver.pathOf("")]);
            choose("Save the exercise", "For Python…");
            sees("solution.py in " + driver.pathOf(folder));
        }
        verify(driver.read(driver.pathOf("exercise/statement.md")).includes("| Two Pair |"));
        open("exercise/solution.py");
        open("exercise/starter.py");
        markAll();
        compare([valueOf("solution.py"), valueOf("starter.py")], ["right, 100\u00a0%", "wrong, 0\u00a0%"]);
    }

    function test_nothingRunsUntilItIsAskedTo() {
        handIn();
        sees("Ignored (not Python or C++): notes.txt");
        wait(300);
        verify(!workspace.marking.work.busy);
        compare(valueOf("ace.py"), "not marked");
        sees("Programs run");
    }

    function test_aMistakeIsShownAsCardsAndSteppedThrough() {
        handIn();
        markAll();
        sees("1 of 6 right");
        compare(textOf("mistake"), "Straight, but it gives High Card");
        verify(textOf("hint").startsWith("The low ace is missed"));
        click("broken.py");
        verify(textOf("errors").includes("SyntaxError"));
        click("ten.py");
        verify(textOf("errors").includes("ValueError"));
        click("ace.py", "Step through the solution");
        press("End");
        verify(textOf("sentence").endsWith("Straight."));
    }

    function test_theClassSeesItsMistakesWithoutNames() {
        handIn();
        markAll();
        click("Class mistakes");
        compare(textOf("mistake"), "The low ace is missed");
        compare(valueOf("The low ace is missed"), "2 of 6");
        doesNotSee(".py");
        press("F5", "3");
        doesNotSee("low ace");
        press("PgDown", "PgDown");
        compare(workspace.mistakes.selected, 1);
        driver.find("exporter").save(driver.pathOf("slide.svg"), null);
        const slide = driver.read(driver.pathOf("slide.svg"));
        verify(slide.includes("The low ace is missed") && !slide.includes(".py"));
    }

    function test_marksAreCopiedAsCsvAndBelongToTheirTerms() {
        handIn();
        markAll();
        choose("Copy or save", "Copy as CSV");
        const rows = driver.clipboard().trim().split(/\r?\n/);
        compare(rows.length, 7);
        verify(rows[1].startsWith("ace.py,wrong,"));
        choose("Order of the cards", "Sorted");
        compare(valueOf("ace.py"), "not marked");
        choose("Order of the cards", "In any order");
        verify(valueOf("ace.py").startsWith("wrong"));
    }

    function test_cancelLeavesTheRestUnmarked() {
        driver.write(driver.pathOf("loop.py"), "while True: pass");
        open("loop.py");
        click("Mark", "Cancel");
        compare(valueOf("loop.py"), "not marked");
        verify(item("Mark").enabled);
    }
}
