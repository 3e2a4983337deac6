#include "cards/Names.h"
#include "teaching/steps/Methods.h"

namespace handlab {
namespace {

/// As in the two-line form: a b c d are ♠ ♥ ♣ ♦.
QChar letterOf(Card card)
{
    return u"abdc"[indexOf(card.suit())];
}

void look(Step& now, Places places)
{
    now.focus = places;
    for (int i = 0; i < now.cells.size(); ++i)
        now.cells[i].lit = hasPlace(places, i);
}

bool compareNeighbours(Recorder& record, const Hand& cards)
{
    record.step(
        "start",
        Text::tr(
            "In a flush, each card has the suit of the one before it. Check that in a pass of its own."));
    for (int i = 1; i < cards.size(); ++i) {
        look(record.now, 3U << (i - 1));
        record.loop("loop", {QString("i = %1").arg(i)});
        const bool same = cards[i].suit() == cards[i - 1].suit();
        record.step("compare", (same ? Text::tr("%1 has the suit of %2. Go on.")
                                     : Text::tr("%1 differs in suit from %2."))
                                   .arg(labelOf(cards[i]), labelOf(cards[i - 1])));
        if (!same)
            return false;
    }
    record.endLoop("loop");
    return true;
}

bool keepFlag(Recorder& record, const Hand& cards)
{
    bool flush = true;
    record.pass("table", Text::tr("Start with a zero for each rank."));
    record.now.variables = {"flush = true"};
    record.step("start", Text::tr("The cards are read once anyway, to count their ranks. Assume a flush, and "
                                  "keep a flag on the way."));
    for (int i = 0; i < cards.size(); ++i) {
        const bool same = cards[i].suit() == cards[0].suit();
        look(record.now, 1U << i);
        record.loop("loop", {QString("i = %1").arg(i), flush ? "flush = true" : "flush = false"});
        record.pass("count",
                    Text::tr("%1 goes to slot %2.").arg(labelOf(cards[i])).arg(cards[i].rank().slot()));
        look(record.now, 1U | 1U << i);
        if (!same)
            record.pass("compare",
                        Text::tr("%1 differs in suit from %2.").arg(labelOf(cards[i]), labelOf(cards[0])));
        flush = flush && same;
        record.now.variables = {QString("i = %1").arg(i), flush ? "flush = true" : "flush = false"};
        record.step(
            same ? "compare" : "lower",
            (same ? Text::tr("Count %1. It has the first card's suit, so the flag is left alone.")
                  : Text::tr(
                        "Count %1. Its suit is not the first card's: the flag turns false, and stays false."))
                .arg(labelOf(cards[i])));
    }
    record.endLoop("loop");
    return flush;
}

bool countSuits(Recorder& record, const Hand& cards)
{
    QString seen;
    QString all;
    record.now.variables = {"seen = {}"};
    record.step("start", Text::tr("Collect the suits in a set, which keeps each only once."));
    for (int i = 0; i < cards.size(); ++i) {
        const QChar letter = letterOf(cards[i]);
        const bool isNew = !seen.contains(letter);
        look(record.now, 1U << i);
        record.loop("loop", {QString("suit = ") + letter, "seen = {" + seen + '}'});
        seen += isNew ? (seen.isEmpty() ? "" : ", ") + QString(letter) : QString();
        all += letter;
        record.now.variables = {"seen = {" + seen + '}'};
        record.step("add", (isNew ? Text::tr("%1 brings a new suit, %2.")
                                  : Text::tr("%1 has suit %2, which the set holds already."))
                               .arg(labelOf(cards[i]), letter));
    }
    record.endLoop("loop");
    look(record.now, cards.allPlaces());
    const auto different = static_cast<int>(seen.count(',')) + 1;
    record.step("size", Text::tr("The set holds %n suit(s). A flush has exactly one.", nullptr, different),
                Cover::Category);
    const bool listed = QStringList{"aaaaa", "bbbbb", "ccccc", "ddddd"}.contains(all);
    record.now.variables << "text = \"" + all + '"';
    record.step(
        "strings",
        (listed
             ? Text::tr(
                   "Or skip the loop: only four strings are flushes, aaaaa to ddddd, and %1 is one of them.")
             : Text::tr("Or skip the loop: only four strings are flushes, aaaaa to ddddd, and %1 is not one "
                        "of them."))
            .arg(all),
        Cover::Category);
    return different == 1;
}

} // namespace

Trace traceFlush(const RuleSet& ruleSet, const Hand& hand, FlushWay way)
{
    if (ruleSet.deck.isDice())
        return {{}, Text::tr("Dice have no suits, so there is no flush to test for.")};
    Recorder record;
    record.start(ruleSet, hand);
    const Hand cards = record.now.cards;
    if (cards.size() < Hand::playing)
        return {{}, Text::tr("This method needs five cards.")};
    for (int i = 0; i < cards.size(); ++i)
        record.now.cells << Step::Cell{letterOf(cards[i]) + QString(" ") + glyphOf(cards[i].suit()),
                                       QString("suits[%1]").arg(i)};

    const bool flush =
        std::array{compareNeighbours, keepFlag, countSuits}[static_cast<int>(way)](record, cards);
    record.trace.answer = flush;
    if (flush)
        look(record.now, cards.allPlaces());
    record.step(flush ? "yes" : "no",
                flush ? Text::tr("All five suits are the same: a flush.")
                      : Text::tr("The suits are not all the same: no flush."),
                Cover::Category);
    return record.trace;
}

} // namespace handlab
