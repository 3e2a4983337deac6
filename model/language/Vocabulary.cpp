#include "language/Vocabulary.h"

#include "cards/Names.h"

#include <numeric>

namespace handlab {
namespace {

int editDistance(const QString& from, const QString& to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (int j = 1; j <= to.size(); ++j) {
            const int replaced = diagonal + (letter.toLower() == to[j - 1].toLower() ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QList<Term> allTerms()
{
    using enum Operation;
    return {
        {"freq", Frequency, "freq[A]", Text::tr("cards of that rank")},
        {"histogram", Histogram, "histogram[2]", Text::tr("ranks held exactly that many times")},
        {"max_freq", MaxFrequency, "max_freq", Text::tr("the largest frequency")},
        {"ranks", Ranks, "ranks", Text::tr("how many different ranks")},
        {"run", Run, "run", Text::tr("the longest run of neighbouring ranks")},
        {"straight", Straight, "straight", Text::tr("a run of five or more")},
        {"suit", Suit, "suit[hearts]", Text::tr("cards of that suit")},
        {"max_suit", MaxSuit, "max_suit", Text::tr("cards of the longest suit")},
        {"suits", Suits, "suits", Text::tr("how many different suits")},
        {"flush", Flush, "flush", Text::tr("five or more cards of one suit")},
        {"cards", Cards, "cards", Text::tr("how many cards")},
        {"wilds", Wilds, "wilds", Text::tr("how many of them are wild")},
        {"matches", Matches, R"(matches("^AK"))", Text::tr("a search in the ranks, high to low: AA533")},
        {"is", Is, R"(is("Flush"))", Text::tr("the hand has that category")},
        {"contains", Contains, R"(contains("Pair"))", Text::tr("some of its cards have that category")},
    };
}

QStringList suitWords()
{
    return {"spades", "hearts", "diamonds", "clubs"};
}

QString termMeantBy(const QString& word, const Scope& scope)
{
    for (const Suit suit : scope.deck.suits())
        if (const QString name = suitWords()[indexOf(suit)];
            word == name || word + 's' == name || word == nameOf(suit))
            return "suit[" + name + ']';
    for (const Rank rank : scope.deck.ranks())
        if (word == pluralOf(rank) || (word == nameOf(rank) && rank.height() > 10))
            return "freq[" + symbolOf(rank) + ']';
    if (word == "pairs")
        return "histogram[2]";
    return scope.findCategory && scope.findCategory(word) ? "is(\"" + capitalized(word) + "\")" : QString();
}

QString closestWord(const QString& word, const QStringList& candidates)
{
    QString closest;
    int least = word.size() < 4 ? 2 : 3;
    for (const QString& candidate : candidates)
        if (const int distance = editDistance(word, candidate); distance < least) {
            least = distance;
            closest = candidate;
        }
    return closest;
}

} // namespace handlab
