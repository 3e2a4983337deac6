import QtQuick

// No test, but the five clicks that scripts/screenshots.sh makes the README's animation of.
WindowTest {
    function test_fiveClicks() {
        workspace.settings.theme = "light";
        workspace.settings.lessonHintSeen = true;
        driver.waitForWork();
        driver.film(400);
        for (const card of ["king of spades", "five of diamonds", "king of hearts", "nine of clubs", "five of clubs"]) {
            click(card);
            pointAt("Handlab");
            driver.film(1200);
        }
        driver.film(2400);
        compare(textOf("category"), "Two Pair");
    }
}
