import QtQuick
import "../../window"

WindowTest {
    function test_theExactTableFollowsSizeAndHand() {
        paste("As Ks");
        click("Tables");
        sees("2,598,960 hands of 5 cards");
        verify(valueOf("Row Flush").startsWith("Exactly 5,108; Contains 5,148; Probability 0.197\u00A0%; Fraction 1277/649740; Odds 1 in 509"));
        click("Given A♠ K♠");
        verify(valueOf("Row Flush").startsWith("Exactly 164;"));
        click("Given A♠ K♠");
        choose("Hand size", "7 cards");
        verify(valueOf("Row Two Pair").startsWith("Exactly 31,433,400;"));
        sees("Counted by classes");
    }

    function test_whyThatNumberAndDrillingDown() {
        click("Tables", "Row Two Pair");
        compare(valueOf("C(13,2)"), "78 the two paired ranks");
        sees("13·12 in place of C(13,2) gives 247,104");
        click("Row Straight Flush", "By rank");
        compare(valueOf("Royal Flush").trim(), "4");
        click("Royal Flush");
        compare(textOf("category"), "Royal Flush");
    }

    function test_twoTablesSideBySide() {
        click("Tables");
        choose("Side by side", "Short deck");
        sees("□ Short deck 480");
        choose("Copy or save", "Copy as CSV");
        verify(driver.clipboard().includes("\nStraight Flush,40,1.53907716932927e-05,24,"));
        choose("Copy or save", "Copy as Markdown");
        verify(driver.clipboard().includes("| Flush | 5,108 |"));
        workspace.tables.table.save(driver.pathOf("table.md"));
        compare(driver.read(driver.pathOf("table.md")), driver.clipboard());
    }

    function test_questionsTypedBuiltAndReadyMade() {
        click("Tables", "Ask a question", "Add to the question");
        sees("exactly 18472/54145");
        click("Two aces, given at least one");
        sees("exactly 2257/18472");
        fill("The “if”", "freq[A] > 4");
        sees("never holds");
        fill("The question", "histgram[2] == 1");
        sees("did you mean `histogram`?");
        fill("The question", "max_f");
        press("Tab");
        compare(textOf("The question"), "max_freq");
    }

    function test_aQuestionTakesSetsAndPlaces() {
        click("Tables", "Ask a question", "The ace of hearts");
        sees("exactly 5/52");
        fill("The question", "card[6] in red");
        sees("is past the end of a hand of 5");
        fill("The question", "cou");
        press("Tab");
        driver.type("faces) == 5");
        sees("792 of all");
    }

    function test_ownRulesOnSevenCardsSayThatFivePlay() {
        choose("Hand size", "7 cards");
        click("Tables");
        doesNotSee("best five");
        driver.write(driver.pathOf("aces.json"), '{ "rules": [{ "name": "None", "when": "freq[A] == 0" }, { "name": "Some", "when": "1" }] }');
        open("aces.json");
        click("Tables");
        sees("Rules read only the best five of the 7 cards. The quantity freq[A] reads all of them.");
    }

    function test_longWorkCanBeCancelled() {
        click("Tables", "Simulate");
        workspace.simulation.deals = 1e12;
        click("Cancel");
        click("Row Pair");
        verify(!workspace.simulation.work.busy);
        click("Deal 1");
        sees("1 dealt.");
    }

    function test_aSeedRepeatsItsDeals() {
        click("Tables", "Simulate");
        fill("Seed", "42");
        click("Deal 1");
        sees("1 dealt.");
        verify(textOf("lastCategory") !== "");
        click("10,000");
        sees("10,001 dealt.");
        const first = valueOf("Row Pair");
        sees("no evidence against fair dealing");
        click("Reset", "10,000", "Deal 1");
        sees("10,001 dealt.");
        compare(valueOf("Row Pair"), first);
        click("Run");
        tryVerify(() => workspace.simulation.deals > 11000);
        click("Pause");
        verify(!workspace.simulation.running);
    }

    function test_anAnswerNamesTheCardsThatItTakesAsGiven() {
        paste("2h 9h");
        click("Tables", "Given 2♥ 9♥", "Ask a question");
        fill("The question", "flush");
        sees("exactly 33/3920");
        verify(driver.screenText().includes(". Given 2♥ 9♥."));
    }

    function test_aPlainWordLeadsToItsTerm() {
        click("Tables", "Ask a question");
        for (const [word, term] of [["hearts", "suit[hearts]"], ["aces", "freq[A]"], ["pair", 'is("Pair")']]) {
            fill("The question", word);
            sees("did you mean `" + term + "`?");
        }
    }
}
