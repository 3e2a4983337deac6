#include "teaching/steps/RegexMethod.h"

#include "cards/Names.h"
#include "counting/HandClasses.h"
#include "rules/Classify.h"
#include "teaching/code/PatternTokens.h"
#include "teaching/code/Programs.h"
#include "teaching/steps/Groups.h"

namespace handlab {
namespace {

QString subjectName(int index)
{
    switch (PatternSet::subjectOf(index)) {
    case PatternSet::Subject::Suits: return Text::tr("the suits");
    case PatternSet::Subject::SortedRanks: return Text::tr("the sorted ranks");
    case PatternSet::Subject::RanksOfLongestSuit: return Text::tr("the ranks of the longest suit");
    default: return Text::tr("the ranks");
    }
}

/// Shows the subject, with each captured letter and its repeats in the tone of their group.
void showMatch(Step& now, const QString& subject, const std::vector<int>& order, const QString& pattern = {})
{
    const QList<LetterRole> roles =
        pattern.isEmpty() ? QList<LetterRole>(subject.size()) : rolesInMatch(pattern, subject);
    now.cells.clear();
    now.tones.fill(-1);
    now.focus = 0;
    now.faded = now.cards.allPlaces();
    now.variables = {"text = \"" + subject + '"'};
    for (int at = 0; at < subject.size(); ++at) {
        now.cells << Step::Cell{subject.mid(at, 1), roles[at].caption, roles[at].tone};
        now.tones[order[at]] = roles[at].tone;
        now.faded &= ~(1U << order[at]);
    }
}

/// Whether one of our patterns matches only because it takes a four for two groups.
bool splitsAFour(const PatternSet& patterns, int index, const Hand& hand)
{
    const Histogram histogram{FrequencyTable(hand)};
    return (index == indexOf(Kind::TwoPair) || index == indexOf(Kind::FullHouse)) && histogram[4] == 1 &&
           histogram[2] + histogram[3] == 0 &&
           patterns.text(index) == PatternSet(patterns.isSorted()).text(index);
}

void showShortCut(Recorder& record, const PatternSet& patterns, const Hand& hand)
{
    const QString anchored = patterns.isSorted() ? R"(^.?(.)\1{3})" : R"(^.?(.)(?:.*\1){3})";
    const QString subject = patterns.subjectFor(indexOf(Kind::Four), hand);
    const QRegularExpressionMatch match = QRegularExpression(anchored).match(subject);
    showMatch(record.now, subject, patterns.orderFor(indexOf(Kind::Four), hand), anchored);
    record.now.variables = {anchored};
    record.step(QString("search%1").arg(indexOf(Kind::Four)),
                Text::tr("A shortcut: among five cards, a four must begin at the first or the second. So "
                         "the search can be anchored, as %1.")
                        .arg(anchored) +
                    ' ' +
                    (match.hasMatch() ? Text::tr("That matches too.") : Text::tr("That gives up sooner.")),
                Cover::Category);
    record.now.variables.clear();
}

} // namespace

Problem checkRegexApplies(const RuleSet& ruleSet)
{
    // What the rules do decides, not what they are called.
    bool fits = ruleSet.deck == Deck() && ruleSet.size() == PatternSet::size &&
                ruleSet.suitDetail() == SuitDetail::Flush;
    if (fits)
        forEachClass(ruleSet.deck, {}, ClassDetail(ruleSet), [&](const HandClass& hands) {
            const Facts facts(ruleSet.deck, hands.hand);
            fits = fits && firstRuleThatHolds(ruleSet, facts) == indexOf(kindOf(facts));
        });
    if (fits)
        return {};
    return Error{Text::tr("The patterns know the nine categories of standard poker on 52 cards, and this "
                          "rule set is different.")};
}

Trace traceRegex(const RuleSet& ruleSet, const Hand& hand, const PatternSet& patterns)
{
    if (hand.hasRepeats())
        return {{}, Text::tr("The patterns are written for one deck, and a card appears twice.")};
    Recorder record;
    Step& now = record.now;
    const Hand cards = now.cards = patterns.isSorted() ? hand.sorted() : hand;
    const QString ranks = stripSuits(textOf(cards));
    showMatch(now, ranks, patterns.orderFor(indexOf(Kind::Four), cards));
    record.step(
        "strip",
        (patterns.isSorted()
             ? Text::tr(
                   "Sort the cards and strip the suits. With 10 written as T, each card is one letter: %1.")
             : Text::tr("Strip the suits, and leave the order. With 10 written as T, each card is one "
                        "letter: %1."))
            .arg(ranks));

    Category& category = record.trace.category;
    for (int index = 0; index < PatternSet::size; ++index) {
        const QString subject = patterns.subjectFor(index, cards);
        const QRegularExpressionMatch match = patterns.expression(index).match(subject);
        const QString name = ruleSet.nameOf(index);
        if (category && (!match.hasMatch() || splitsAFour(patterns, index, cards)))
            continue;
        const auto line = [index](const char* tag) { return tag + QString::number(index); };
        now.tried = index;
        if (!category) {
            showMatch(now, subject, patterns.orderFor(index, cards));
            now.variables.clear();
            record.pass(line("ask"),
                        Text::tr("Is it %1? Ask %2.").arg(name, functionName(static_cast<Kind>(index))),
                        Cover::Category);
            showMatch(now, subject, patterns.orderFor(index, cards));
            record.pass(line("text"), Text::tr("It searches %1: %2.").arg(subjectName(index), subject),
                        Cover::Category);
        }
        (match.hasMatch() ? now.holding : now.failed) |= ruleBit(index);
        showMatch(now, subject, patterns.orderFor(index, cards),
                  match.hasMatch() ? patterns.text(index) : QString());
        if (!match.isValid()) {
            record.step(line("search"),
                        Text::tr("The pattern for %1 backtracks endlessly on %2, and was stopped.")
                            .arg(name, subject));
            return record.trace;
        }
        const QString sentence =
            category ? Text::tr("The pattern for %1 matches as well. Tried before %2, it would give the "
                                "wrong answer: the order matters.")
                           .arg(name, ruleSet.nameOf(category))
            : match.hasMatch()
                ? Text::tr("Search %1, %2, for %3: a match. The first match wins.")
                      .arg(subjectName(index), subject, name)
                : Text::tr("Search %1, %2, for %3: no match.").arg(subjectName(index), subject, name);
        record.step(line("search"), sentence, Cover::Category);
        if (index == indexOf(Kind::Four) && !category && cards.size() == Hand::playing)
            showShortCut(record, patterns, cards);
        if (!category && match.hasMatch()) {
            category = index;
            record.pass(line("answer"), Text::tr("So the answer is %1.").arg(name), Cover::Category);
        }
    }
    if (!category)
        record.pass("none", Text::tr("No rule holds, so the hand has no category."), Cover::Category);
    return record.trace;
}

} // namespace handlab
