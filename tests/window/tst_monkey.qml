import QtQuick

WindowTest {
    function test_randomClicksAndKeys() {
        compare(driver.monkey(1, 600), "");
    }

    // LeakSanitizer finds what is lost. This finds what is kept but never used again, and needs a long run.
    function test_memoryLevelsOff() {
        const steps = Number(driver.environment("HANDLAB_MONKEY"));
        if (steps === 0)
            skip("HANDLAB_MONKEY=10000 makes this run");
        compare(driver.monkey(2, steps / 2), "");
        const halfway = driver.residentMiB();
        compare(driver.monkey(3, steps / 2), "");
        verify(driver.residentMiB() < 1.25 * halfway, halfway + " MiB halfway, and now " + driver.residentMiB());
    }
}
