import QtQuick

WindowTest {
    function test_pickingFillsTheSeatsInTurn() {
        click("Showdown", "ace of spades", "king of spades", "queen of hearts", "queen of diamonds");
        sees("Exact, over all 1,712,304 deals.");
        click("queen of spades", "seven of spades", "two of diamonds");
        sees("Exact, over all 990 deals.");
        compare(valueOf("Hand 1"), "25.6\u00A0% of the pot; wins 25.6\u00A0%, ties 0\u00A0%");
        tryVerify(() => valueOf("three of spades").startsWith("then hand 1 leads"));
        verify(valueOf("two of spades").startsWith("then hand 2 leads"));
        verify(valueOf("Row Flush").startsWith("Hand 1 36.3"));
        driver.snapshot("showdown");
        click("three of spades", "nine of clubs");
        compare(textOf("verdict"), "Hand 1 wins: Flush beats Three of a Kind.");
    }

    function test_theDecidingCardIsMarked() {
        click("Showdown");
        fill("The hands as text", "Ah 7d | Kh 7c");
        fill("The board as text", "Qc Qd 8h 5s 2c");
        sees("the kicker decides, ace over king");
        compare(valueOf("king of hearts in the hand"), "decides");
        compare(valueOf("queen of clubs in the hand"), "equal");
        driver.snapshot("kicker");
        fill("The board as text", "Ah");
        sees("Ah is there twice");
    }

    function test_wholeHandsNeedNoBoard() {
        click("Showdown");
        fill("The hands as text", "Ah 2c 3d 4s 5h vs Ad 2h 3c 4d 5s");
        sees("Hands 1 and 2 split the pot");
        click("Add a hand", "Deal");
        compare(workspace.deal.handsText.split(/[ |]+/).length, 15);
        click("Remove hand 3", "Undo");
        compare(workspace.showdown.seats.count, 3);
    }

    function test_severalUnknownHandsAreAnEstimate() {
        click("Showdown");
        fill("The hands as text", "As Ks | ? ? | ? ?");
        sees("An estimate from");
    }

    function test_aFileOfAnswersIsChecked() {
        driver.write(driver.pathOf("answers.csv"), "Class 3\nhand;answer\nAs Ad 2c 3c 9h;One Pair\nAs Ad 2c 2h 9h;Pair\nAs Kx;Pair\n2c 3c;Nothing\n");
        workspace.openFile(driver.pathOf("answers.csv"));
        sees("Hands: 3. Wrong labels: 1 of 3. Bad lines: 1.");
        sees("lines taken for a title or header: 1, 2");
        driver.snapshot("file");
        verify(item("Which hands").mapToItem(item("Bad lines"), 0, 0).x > 0);
        click("Bad lines");
        sees("line 5, column 4: Kx has no suit");
        click("Label against truth");
        verify(valueOf("Row Pair").includes("Two Pair 1"));
        click("Hands", "Line 4");
        compare(textOf("category"), "Two Pair");
    }

    function test_anAmbiguousFileOffersAChoice() {
        click("Tables", "Check a file");
        paste("1,1,2,2,3,3,4,4,1,2,4\n");
        click("It is an id");
        sees("2♥ 3♠ 4♦ A♣ 4♠");
    }
}
