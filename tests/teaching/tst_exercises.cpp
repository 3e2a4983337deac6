#include "rules/Showdown.h"
#include "support/Support.h"
#include "teaching/practice/Exercise.h"
#include "teaching/practice/PaperQuestions.h"
#include "teaching/practice/Traps.h"
#include <set>

using namespace handlab;
using namespace handlab::test;

namespace {

QList<int> plainKey(const RuleSet& ruleSet, const Exercise& exercise)
{
    const Evaluation evaluation = evaluate(ruleSet, exercise.hand);
    QList<int> key;
    switch (exercise.topic) {
    case Topic::Category: return {ruleSet.rowOf(evaluation.category())};
    case Topic::Frequency:
        for (const Rank rank : ruleSet.deck.ranksBySlot())
            key << evaluation.frequency()[rank];
        return key;
    case Topic::Trace:
        key.resize(exercise.hand.size());
        for (const Rank rank : ruleSet.deck.ranks())
            if (const auto held = std::ranges::count(exercise.hand, rank, &Card::rank); held > 0)
                ++key[held - 1];
        return key;
    case Topic::Chance:
        key = {exercise.key[0], 0, 0};
        forEachHand(ruleSet.deck,
                    {ruleSet.deck.isDice() ? 5 : std::min(ruleSet.deck.size(), 5), exercise.hand},
                    [&](const Hand& whole) {
                        key[1] += ruleSet.rowOf(evaluate(ruleSet, whole).category()) == key[0] ? 1 : 0;
                        ++key[2];
                    });
        return key;
    case Topic::Histogram:
    case Topic::Build: return asArray(Histogram(evaluation.frequency())).mid(1);
    case Topic::FirstRule: {
        const auto holds = [&](int rule) { return ruleSet.rules[rule].when.holds(evaluation.best.facts); };
        return {
            static_cast<int>(std::ranges::find_if(exercise.ruleOrder, holds) - exercise.ruleOrder.begin())};
    }
    case Topic::Winner: {
        const Strength other = evaluate(ruleSet, exercise.other).strength;
        return {evaluation.strength > other ? 0 : evaluation.strength < other ? 1 : 2};
    }
    case Topic::Outs: key << 0;
    }
    forEachHand(ruleSet.deck, {exercise.hand.size() + 1, exercise.hand}, [&](const Hand& longer) {
        key[0] += ruleSet.rowOf(evaluate(ruleSet, longer).category()) < ruleSet.rowOf(evaluation.category())
                      ? 1
                      : 0;
    });
    return key;
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void eachKeyIsThePlainEvaluatorsAnswer()
    {
        QVERIFY(holdsForSeeds(60, [](Random& random) {
            const CompiledRules rules(random.below(3) > 0 ? builtIn(random.pick(builtInRuleSets()))
                                                          : randomRuleSet(random, randomDeck(random)));
            for (const Exercise& exercise :
                 makeRound(rules, {random.next(), topicCount, random.below(2) == 0, ~0U}))
                if (exercise.key != plainKey(rules.ruleSet(), exercise) || !exercise.accepts(exercise.key) ||
                    exercise.accepts(QList<int>{99}))
                    return exercise.prompt + toText(rules.ruleSet(), {5, exercise.hand});
            return QString();
        }));
    }

    void anyHandWithTheHistogramIsAccepted()
    {
        const Exercise exercise{
            .topic = Topic::Build, .prompt = {}, .hand = cards("As Ad 3c 3h 5s"), .key = {1, 2, 0, 0}};
        QVERIFY(exercise.accepts(builtIn("standard"), cards("Kc 9d Kh 2s 9s")));
        QVERIFY(!exercise.accepts(builtIn("standard"), cards("Kc 9d Kh 9s")));
    }

    void aSeedGivesTheSameRoundWithEveryTopic()
    {
        const std::vector<Exercise> round = makeRound(standard(), {42});
        QVERIFY(std::ranges::equal(round, makeRound(standard(), {42}), {}, &Exercise::hand, &Exercise::hand));
        QVERIFY(
            !std::ranges::equal(round, makeRound(standard(), {43}), {}, &Exercise::hand, &Exercise::hand));
        std::set<Topic> topics;
        for (const Exercise& exercise : round)
            topics.insert(exercise.topic);
        QCOMPARE(topics.size(), 7U);
    }

    void onlyTheChosenTopicsCome()
    {
        const auto bit = [](Topic topic) { return 1U << static_cast<int>(topic); };
        const std::vector<Exercise> round =
            makeRound(standard(), {.seed = 1, .topics = bit(Topic::Trace) | bit(Topic::Winner)});
        QCOMPARE(std::ranges::count(round, Topic::Trace, &Exercise::topic), 5);
        QCOMPARE(std::ranges::count(round, Topic::Winner, &Exercise::topic), 5);
    }

    void aTraceHasARepeatedRank()
    {
        for (const Exercise& exercise :
             makeRound(standard(), {.seed = 3, .hard = true, .topics = 1U << static_cast<int>(Topic::Trace)}))
            QVERIFY2(exercise.key[0] < 5, qPrintable(textOf(exercise.hand)));
    }

    void aTraceAsksAboutTheGeneratedLoops()
    {
        Exercise exercise{.prompt = {}, .hand = cards("Ks Kd Kh As 7c")};
        Random random(1);
        askForTrace(exercise, builtIn("standard"), random);
        QVERIFY(exercise.code.startsWith("freq = [0] * 14\nfor rank, suit in hand:\n    freq[rank] += 1"));
        const bool tookFour = exercise.prompt.contains("after 4 turn");
        QCOMPARE(exercise.keyText, QString(tookFour ? "(a) freq[1] = 1, freq[13] = 3" : "(a) freq[13] = 3") +
                                       "  (b) [0, 2, 0, 1, 0, 0]  (c) 3");
    }

    void handsAreDrawnByCategoryAndWeakTopicsComeMoreOften()
    {
        const std::vector<Exercise> round =
            makeRound(standard(), {.seed = 1, .questions = 110, .weakness = {4}});
        QCOMPARE(std::ranges::count(round, Topic::Category, &Exercise::topic), 50);
        std::set<int> answers;
        for (const Exercise& exercise : round)
            if (exercise.topic == Topic::Category)
                answers.insert(exercise.key[0]);
        QCOMPARE(answers.size(), 9U);
    }

    void trapsAreWhatTheyWarnOf()
    {
        Random random(1);
        for (int i = 0; i < 200; ++i) {
            const auto trap = [&](TrapKind kind) { return makeTrap({}, kind, random)->hand; };
            const RuleSet& ruleSet = builtIn("standard");
            QCOMPARE(categoryOf(ruleSet, textOf(trap(TrapKind::Wheel))), "Straight");
            QCOMPARE(categoryOf(ruleSet, textOf(trap(TrapKind::RoundTheCorner))), "High Card");
            QCOMPARE(Histogram(FrequencyTable(trap(TrapKind::ThreePairs)))[2], 3);
            QCOMPARE(containedRules(ruleSet, trap(TrapKind::StraightAndFlush)),
                     ruleBit(3) | ruleBit(4) | ruleBit(8));
        }
    }
};

HANDLAB_TEST(ExercisesTest)
#include "tst_exercises.moc"
