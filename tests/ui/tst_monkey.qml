import QtQuick

WindowTest {
    // HANDLAB_MONKEY=10000 makes the full run, which is long enough to show growth in memory.
    function test_randomClicksAndKeys() {
        const steps = Number(driver.environment("HANDLAB_MONKEY") || 600);
        compare(driver.monkey(1, steps / 2), "");
        const halfway = driver.residentMiB();
        compare(driver.monkey(2, steps / 2), "");
        console.info("MiB halfway and at the end:", Math.round(halfway), Math.round(driver.residentMiB()));
        verify(steps < 10000 || driver.residentMiB() < 1.25 * halfway);
    }
}
