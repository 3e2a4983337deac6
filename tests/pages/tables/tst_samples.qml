import QtQuick
import "../../window"

WindowTest {
    function test_longWorkCanBeCancelled() {
        click("Tables", "Simulate");
        fill("Deals", "1e12");
        click("Cancel");
        click("Row Pair");
        verify(!workspace.simulation.work.busy);
        click("Reset", "Deal 1");
        sees("1 hand of 5 cards dealt");
    }

    function test_aSeedRepeatsItsDeals() {
        click("Tables", "Simulate");
        fill("Seed", "42");
        click("Deal 1");
        verify(textOf("lastCategory") !== "");
        click("10,000");
        sees("10,001 hands of 5 cards dealt");
        const first = valueOf("Row Pair");
        sees("no evidence against fair dealing");
        click("Reset");
        fill("Deals", "10,001");
        sees("10,001 hands of 5 cards dealt");
        compare(valueOf("Row Pair"), first);
        click("Run");
        tryVerify(() => workspace.simulation.deals > 11000);
        click("Pause");
        verify(!workspace.simulation.running);
        sees("fair dealing");
    }

    function test_aShareSettlesAndVaries() {
        click("Tables", "Simulate", "Bar Pair", "A million", "Settling");
        sees("95 % band around 42.3\u00A0%");
        sees("1,000,000 hands of 5 cards dealt");
        driver.snapshot("tables-settling");
        click("Repeat 60 deals 1,000 times");
        sees("1,000 repeats of 60 hands of 5 cards");
        const deviation = Number(/standard deviation ([\d.]+)/.exec(valueOf("Chart"))[1]);
        fuzzyCompare(deviation, 100 * Math.sqrt(0.4226 * 0.5774 / 60), 0.5);
        driver.snapshot("tables-repeats");
    }

    function test_anyTableOrQuestionIsDealt() {
        click("Tables");
        choose("Ideas", "Twenty dice make a bell");
        click("Simulate", "10,000");
        sees("exact mean 70");
        sees("fair dealing");
        compare(workspace.simulation.lastHand.length, 20);
        driver.snapshot("tables-dealt-dice");
        choose("Ideas", "The puzzle of the second ace");
        click("Simulate", "10,000");
        sees("with “at least one ace”");
        verify(valueOf("Row Yes").startsWith("Observed 4"));
        driver.snapshot("tables-dealt-question");
    }

    function test_talliesAreTypedAndClicked() {
        click("Tables", "Class data");
        for (const [name, count] of [["High Card", "31"], ["Pair", "24"], ["Two Pair", "3"]])
            fill("Count of " + name, count);
        click("One more: Two Pair", "One more: Three of a Kind");
        sees("60 hands of 5 cards counted");
        sees("no evidence against fair dealing");
        fill("Count of Flush", "x");
        sees("“x” is not a count");
        fill("Count of Flush", "9");
        sees(": evidence against fair dealing");
        click("Clear");
        doesNotSee("fair dealing");
        click("Undo");
        sees("69 hands");
        choose("What to tabulate", "Number of aces");
        doesNotSee("69 hands");
        choose("What to tabulate", "Category");
        sees("69 hands");
    }

    function test_countsArePastedOrRefusedWithTheirLine() {
        click("Tables", "Class data");
        paste("Our class\nhand\tcount\nHigh card\t31\nOne pair\t24\nTotal\t55\n");
        compare(textOf("Count of Pair"), "24");
        paste("High card\t31\nPiar\t24\n");
        sees("line 2: “Piar” is not a value of `category`");
        compare(textOf("Count of Pair"), "24");
    }

    function test_twoNumbersALineCouldBeDiceOrCounts() {
        click("Tables");
        choose("Ideas", "The sum of two dice");
        click("Class data");
        paste("2 1\n3 2\n4 6\n");
        click("They are counts");
        sees("9 rolls of 2 dice counted");
        paste("2 1\n3 2\n4 6\n");
        click("They are hands");
        sees("3 rolls of 2 dice counted");
    }
}
