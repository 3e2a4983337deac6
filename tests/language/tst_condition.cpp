#include "language/Condition.h"
#include "support/Support.h"

using namespace handlab;
using namespace handlab::test;

namespace {

std::int64_t valueOf(const QString& text, const QString& hand = "As 5s 3h Ac 3d")
{
    const Condition condition = question(builtIn("standard"), text);
    return condition.valueOf(condition.nodes().back(), questionFacts(builtIn("standard"), cards(hand)));
}

QString refusal(const QString& text, const Deck& deck = {})
{
    const auto condition = Condition::parse(text, {deck});
    return condition ? "accepted" : condition.error().toString();
}

} // namespace

class ConditionTest : public QObject {
    Q_OBJECT

private slots:
    void termsHaveTheirValues()
    {
        const QList<std::pair<QString, int>> cases{{"freq[A]", 2},
                                                   {"freq[1]", 2},
                                                   {"freq[10] + freq[T]", 0},
                                                   {"histogram[0]", 0},
                                                   {"histogram[2]", 2},
                                                   {"histogram[4000000000]", 0},
                                                   {"max_freq", 2},
                                                   {"ranks", 3},
                                                   {"suit[spades]", 2},
                                                   {"suit[♥]", 1},
                                                   {"max_suit", 2},
                                                   {"suits", 4},
                                                   {"run", 1},
                                                   {"cards", 5},
                                                   {"wilds", 0},
                                                   {"matches(\"^AA533$\")", 1},
                                                   {"is(\"double pair\")", 1},
                                                   {"is(\"Pair\")", 0},
                                                   {"contains(\"Pair\")", 1},
                                                   {"FLUSH or Straight", 0}};
        for (const auto& [text, value] : cases)
            QVERIFY2(valueOf(text) == value, qPrintable(text));
    }

    void runsNeverGoRoundTheCorner()
    {
        QCOMPARE(valueOf("run", "Qs Kd Ah 2c 3c"), 3);
        QCOMPARE(valueOf("run", "As 2d 3h 4c 5c 6d Kd"), 6);
    }

    void operatorsBindAsDocumented()
    {
        QCOMPARE(valueOf("2 + 3 * 4 - 1 - 1"), 12);
        QCOMPARE(valueOf("not 1 == 2"), 1);
        QCOMPARE(valueOf("1 or 0 and 0"), 1);
        QCOMPARE(valueOf("!(1 || 0) && 1"), 0);
        QCOMPARE(valueOf("ranks ≥ 3"), 1);
    }

    void showsItsValues()
    {
        QCOMPARE(question(builtIn("standard"), "histogram[ 2 ] == 2 and not flush")
                     .withValues(Facts({}, cards("As Ad"))),
                 "1 == 2 and not false");
    }

    void namesPlaceAndCause()
    {
        QCOMPARE(refusal("flush and histgram[2]"),
                 "column 11: unknown term `histgram`; did you mean `histogram`?");
        QCOMPARE(refusal("1 < ranks < 4"),
                 "column 11: comparisons do not chain; write `1 < ranks and ranks < 4`");
        QCOMPARE(refusal("ranks = 4"), "column 7: write == to compare");
        QCOMPARE(refusal("(flush"), "column 7: a `)` is missing");
        QCOMPARE(refusal("freq[Z]"), "column 6: Z is no rank");
        QCOMPARE(refusal("is(\"Pair\")"), "column 1: `is` is for questions only, not for rules");
        QCOMPARE(refusal("flush", Deck::dice(6)), "column 1: dice have no suits, so `flush` cannot be used");
        QVERIFY(refusal("matches(\"(\")").contains("broken pattern"));
    }

    void refusesWhatPassesALimit()
    {
        QCOMPARE(refusal(QString(32, '(') + "1" + QString(32, ')')), "accepted");
        QVERIFY(refusal(QString(33, '(') + "1" + QString(33, ')')).contains("32 levels"));
        QVERIFY(refusal(QString(33, '!') + "1").contains("32 levels"));
        QVERIFY(refusal(QString("1+").repeated(500) + "1").contains("1,000 characters"));
        QVERIFY(refusal("99999999999999999999").contains("10^18"));
        QVERIFY(refusal("4000000000 * 4000000000").contains("10^18"));
        QVERIFY(refusal(QString("cards*").repeated(30) + "1").contains("10^18"));
        QVERIFY(refusal("matches(\"" + QString("(.?)").repeated(60) + "[XY]\")").contains("backtracks"));
    }
};

HANDLAB_TEST(ConditionTest)
#include "tst_condition.moc"
