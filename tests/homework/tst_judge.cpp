#include "homework/Students.h"

using namespace handlab;
using namespace handlab::test;

class JudgeTest : public QObject {
    Q_OBJECT

    /// One of tests/homework/programs, with each even text replaced by the next.
    static QString studentProgram(const QString& name, const QStringList& edits = {})
    {
        QString text =
            readFile(sourcePath("tests/homework/programs/" + name + (name.endsWith(".cpp") ? ".txt" : "")));
        for (qsizetype at = 0; at < edits.size(); at += 2) {
            if (!text.contains(edits[at]))
                qFatal("%s has no %s", qPrintable(name), qPrintable(edits[at]));
            text.replace(edits[at], edits[at + 1]);
        }
        return text;
    }

private slots:
    void eachProgramGetsItsVerdictAndNoFalseHint_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QStringList>("hints");
        const auto row = [](const char* fault, const QString& name, const QStringList& edits,
                            const QString& verdict, const QStringList& hints = {}) {
            QTest::addRow("%s: %s", qPrintable(name), fault) << name << edits << verdict << hints;
        };
        const QStringList onePython{"for line in sys.stdin:\n    print(classify(line))",
                                    "print('You have:', classify(input('Your hand? ')))"};
        const QStringList oneCpp{"while (scanf", "printf(\"Enter five cards \");\n  if (scanf"};
        const QStringList noWheel{" or values == [2, 3, 4, 5, 14]", ""};
        const QString lowAce = "The low ace is missed";
        const QString four = "Only four cards are compared";
        const QString order = "The order of the cards matters";
        const QString weaker = "A weaker rule is tried first";
        const QString never = "A category is never given";
        const QString ten = "A ten is misread";

        row("none", "many.py", {}, "right");
        row("none", "many.cpp", {}, "right");
        row("none", "functions.py", {}, "right");
        row("none, one hand", "many.cpp", oneCpp, "right");
        row("none, reads to the end", "many.py",
            {onePython[0], "while True:\n    print(classify(input('> ')))"}, "right");
        for (const char* style :
             {"line, '->', classify(line)", "classify(line) + ':', line", "'Hand', line, classify(line)",
              "sorted(line.split()), classify(line)", "'You have a', classify(line)",
              "'You got a', classify(line) + '! Well done!'", "number, classify(line)",
              "f'Hand {number} is', classify(line)"})
            row(style, "many.py",
                {onePython[0],
                 QString("for number, line in enumerate(map(str.strip, sys.stdin), 1):\n    print(%1)")
                     .arg(style)},
                "right");
        row("none, a summary", "many.py", {onePython[0], onePython[0] + "\nprint('Last:', classify(line))"},
            "right");
        row("none, asks before it defines", "functions.py", {"import re", "hand = input()\nimport re"},
            "right");
        row("four suits of a straight flush", "many.py",
            {"straight and flush", "straight and len({card[1] for card in line.split()[:4]}) == 1"}, "wrong",
            {four});
        row("royal in any suits", "many.py",
            {"    if straight and flush", "    if values == [10, 11, 12, 13, 14]:\n        return 'Royal "
                                          "flush'\n    if straight and flush"},
            "wrong");
        row("queen above king", "many.py", {"JQKA", "JKQA"}, "wrong");
        row("no wheel", "many.py", noWheel, "wrong", {lowAce});
        row("no wheel, one hand", "many.py", noWheel + onePython, "wrong", {lowAce});
        row("ace is only 1", "many.py", noWheel + QStringList{"23456789TJQKA", "A23456789TJQK"}, "wrong",
            {"The high ace is missed"});
        row("ranks need not differ", "many.py", {"len(counts) == 5 and ", ""}, "wrong",
            {"A pair inside a run"});
        row("modulo", "many.py",
            {"values == [2, 3, 4, 5, 14]",
             "any(all((v - 2 + i) % 13 + 2 in values for i in range(5)) for v in values)"},
            "wrong", {"A straight goes round the corner"});
        row("short loop", "many.py", {"range(1, 5)", "range(1, 4)"}, "wrong", {four});
        row("not sorted", "many.py", {"    values.sort()\n", ""}, "wrong", {order});
        row("three first", "many.py",
            {"    if groups == [3, 2]:",
             "    if groups[0] == 3:\n        return 'Three of a kind'\n    if groups == [3, 2]:"},
            "wrong", {weaker});
        row("no straight flush", "many.py", {"straight and flush", "False"}, "wrong", {weaker});
        row("no two pair", "many.py", {"\"Two pairs\"", "\"High card\""}, "wrong", {never});
        row("no T", "many.py",
            {"ORDER.index(card[0]) + 2", "{'J': 11, 'Q': 12, 'K': 13, 'A': 14}.get(card[0]) or int(card[0])"},
            "crash", {ten});
        row("T is a jack", "many.py", {"ORDER.index(card[0])", "ORDER.index(card[0].replace('T', 'J'))"},
            "wrong", {ten});
        row("global counts", "many.py", {"    counts = {}\n", "", "ORDER =", "counts = {}\nORDER ="}, "wrong",
            {"Something is left over from the previous hand"});
        row("a colon", "many.py", {"if flush:", "if flush"}, "no-build");
        row("no wheel", "many.cpp", {"freq[1] = freq[14];", ""}, "wrong", {lowAce});
        row("run of four, one hand", "many.cpp", oneCpp + QStringList{"run == 5", "run == 4"}, "wrong",
            {four});
        row("flush first, one hand", "many.cpp",
            oneCpp + QStringList{"puts(straight", "puts(flush ? \"FLUSH\" : straight"}, "wrong", {weaker});
        row("aces are not counted", "many.cpp", {"rank < 15", "rank < 14"}, "wrong");
        row("null for a ten", "many.cpp", {"89TJ", "890J"}, "crash", {ten});
        row("a semicolon", "many.cpp", {"true;", "true"}, "no-build");
        row("not sorted", "functions.py", {"sorted(card", "(card"}, "wrong", {order});
        row("pairs must touch", "functions.py", {R"(\1.?(.))", R"(\1(.))"}, "wrong");
        row("one short", "functions.py", {R"(\1{3})", R"(\1{4})"}, "wrong", {never});
        row("another rank", "functions.py", {"match.group(1)", "hand[0]"}, "wrong", {order});
    }
    void eachProgramGetsItsVerdictAndNoFalseHint()
    {
        QFETCH(const QString, name);
        QFETCH(const QStringList, edits);
        const Marks marks =
            marksOf(name, studentProgram(name, edits), {.functions = name == "functions.py", .timeout = 60});
        QStringList hints;
        for (const Mistake& mistake : marks.mistakes)
            if (!mistake.kind.isEmpty() && !hints.contains(mistake.kind))
                hints << mistake.kind;
        QFETCH(const QString, verdict);
        QVERIFY2(marks.verdictKey() == verdict, reportOf(marks));
        QTEST(hints, "hints");
    }

    void whatWasNotMarkedAsUsualIsSaid()
    {
        const QString loop = "for line in sys.stdin:";
        const auto remarkOn = [](const QString& name, const QStringList& edits) {
            const Marks marks =
                marksOf(name, studentProgram(name, edits), {.functions = name == "functions.py"});
            return marks.verdict == Marks::Right ? marks.remark : QString(reportOf(marks));
        };
        QCOMPARE(remarkOn("many.py", {loop, "lines = list(sys.stdin)\nfor line in lines + lines[-1:]:"}),
                 "It gives one answer too many, after the last hand.");
        QVERIFY(remarkOn("many.py", {loop, "for line in list(sys.stdin)[:100]:"}).endsWith("one at a time."));
        QCOMPARE(remarkOn("functions.py", {"is_two_pairs", "is_two_pair"}),
                 "Not defined, and so not marked: is_two_pairs.");
    }

    void otherLinesBetweenAnswersDoNotShortenTheTrial()
    {
        const Marks marks =
            marksOf("a.py", studentProgram("many.py",
                                           {"    if flush:",
                                            "    if values[0] == 5:\n        print('here')\n    if flush:"}));
        QVERIFY2(marks.verdict == Marks::Right && marks.tried > 7462, reportOf(marks));
    }

    void aFolderMayBeGivenByARelativePath()
    {
        const QTemporaryDir folder(QDir::currentPath() + "/class-XXXXXX");
        writeFile(folder.filePath("a.py"), "");
        const auto found = findSubmissions({QDir(folder.path()).dirName()}, false);
        QCOMPARE(found->programs.value(0).path, folder.filePath("a.py"));
    }

    void everyClassIsTriedAndTheExampleIsSimple()
    {
        const Marks marks =
            marksOf("a.py", studentProgram("many.py", {" or values == [2, 3, 4, 5, 14]", ""}));
        QVERIFY(marks.tried > 7462);
        QCOMPARE(marks.mistakes.size(), 2U);
        QCOMPARE(describe(builtIn("standard"), marks.mistakes[0].expected, marks.mistakes[0].got),
                 "Straight, but it gives High Card");
        QCOMPARE(FrequencyTable(marks.mistakes[0].hands[0]).held(),
                 FrequencyTable(cards("As 2s 3s 4s 5s")).held());
    }

    void aHangIsNamedAndPassed()
    {
        const Marks marks = marksOf(
            "a.py",
            studentProgram("many.py",
                           {"    if groups[0] == 4:",
                            "    while values == [2, 2, 2, 2, 3]:\n        pass\n    if groups[0] == 4:"}),
            {.timeout = 2});
        QVERIFY2(marks.verdict == Marks::Timeout && marks.mistakes.size() == 1, reportOf(marks));
        QCOMPARE(FrequencyTable(marks.mistakes[0].hands[0])[Rank(2)], 4);
        QCOMPARE(marks.untried, 0);
    }

    void aCrashShowsTheEndOfItsErrors()
    {
        const Marks marks = marksOf(
            "a.py", studentProgram("many.py", {"return \"Straight flush\"", "return straight_flush"}));
        QVERIFY2(marks.verdict == Marks::Crash && marks.mistakes[0].got.errors.contains("NameError"),
                 reportOf(marks));
        QCOMPARE(marks.mistakes[0].expected, Category(0));
        QVERIFY(marks.tried > 7400);
    }

    void anotherNotationIsSuggested()
    {
        const QString program = studentProgram("many.py", {"card[1] for", "'SHDC'.index(card[1]) for"});
        QVERIFY(marksOf("a.py", program).remark.contains("--notation upper"));
        QCOMPARE(marksOf("a.py", program, {Notation::Upper}).verdict, Marks::Right);
    }

    void sortedCardsComeFromHighToLow()
    {
        QCOMPARE(marksOf("a.py", studentProgram("many.py", {"values.sort()", "values.reverse()"}),
                         {.sorted = true})
                     .verdict,
                 Marks::Right);
    }

    void aClassSharesItsMistakesWithoutNames()
    {
        const QString noWheel = studentProgram("many.py", {" or values == [2, 3, 4, 5, 14]", ""});
        const auto shared = sharedMistakes(
            builtIn("standard"), {marksOf("a.py", studentProgram("many.py", {"\"Flush\"", "\"by a.py\""})),
                                  marksOf("b.py", noWheel), marksOf("c.py", noWheel)});
        QCOMPARE(shared[0].words, "The low ace is missed");
        QCOMPARE(shared[0].programs, 2);
        QVERIFY(std::ranges::none_of(
            shared, [](const SharedMistake& each) { return (each.words + each.got).contains("a.py"); }));
    }

    void testHandsHoldEveryCategoryAndTrap()
    {
        std::map<Category, unsigned> suits;
        unsigned oddPlaces = 0;
        QSet<RankMask> ranks;
        for (const TestHand& test : TestHands(standard(), 7).some(TestHands::usualCount)) {
            QCOMPARE(test.category, evaluate(builtIn("standard"), test.hand).category());
            const SuitCounts counts(test.hand);
            suits[test.category] |= 1U << indexOf(counts.longestSuit());
            ranks << FrequencyTable(test.hand).held();
            for (int place = 0; place < test.hand.size() && counts.longest() == 4; ++place)
                oddPlaces |= test.hand[place].suit() != counts.longestSuit() ? 1U << place : 0;
        }
        QCOMPARE(suits.size(), 9U);
        QCOMPARE(suits[0] & suits[3], 0xFU);
        QCOMPARE(oddPlaces, 0x1FU);
        for (const char* trap : {"As 2s 3s 4s 5s", "Ts Js Qs Ks As", "Qs Ks As 2s 3s"})
            QVERIFY2(ranks.contains(FrequencyTable(cards(trap)).held()), trap);
    }
};

HANDLAB_TEST(JudgeTest)
#include "tst_judge.moc"
