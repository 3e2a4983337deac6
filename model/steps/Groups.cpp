#include "steps/Groups.h"

#include "cards/Names.h"
#include "steps/RegexMethod.h"

namespace handlab {
namespace {

/// In sorted ranks the leftmost match has the highest ranks. Groups that took no part are left out.
std::vector<Rank> captured(int index, const Hand& hand)
{
    static const PatternSet patterns(true);
    const QRegularExpressionMatch match = patterns.expression(index).match(ranksText(FrequencyTable(hand)));
    std::vector<Rank> ranks;
    for (const QString& letter : match.capturedTexts().mid(1))
        if (!letter.isEmpty())
            ranks.emplace_back(static_cast<int>(QStringView(u"0123456789TJQKA").indexOf(letter)));
    // The full house's second branch meets its pair first.
    if (index == PatternSet::FullHouse && match.lastCapturedIndex() > 2)
        std::ranges::reverse(ranks);
    return ranks;
}

std::optional<Rank> one(int index, const Hand& hand)
{
    const std::vector<Rank> ranks = captured(index, hand);
    return ranks.empty() ? std::nullopt : std::optional(ranks[0]);
}

std::optional<RankPair> two(int index, const Hand& hand)
{
    const std::vector<Rank> ranks = captured(index, hand);
    return ranks.empty() ? std::nullopt : std::optional(RankPair{ranks[0], ranks[1]});
}

} // namespace

QString stripSuits(const QString& text)
{
    static const QRegularExpression notARank("[^2-9TJQKA]");
    return text.toUpper().replace("10", "T").remove(notARank);
}

std::optional<Rank> findFourOfAKind(const Hand& hand)
{
    return one(PatternSet::Four, hand);
}

std::optional<RankPair> findFullHouse(const Hand& hand)
{
    return two(PatternSet::FullHouse, hand);
}

std::optional<Rank> findThreeOfAKind(const Hand& hand)
{
    return one(PatternSet::Three, hand);
}

std::optional<RankPair> findTwoPair(const Hand& hand)
{
    return two(PatternSet::TwoPair, hand);
}

std::optional<Rank> findPair(const Hand& hand)
{
    return one(PatternSet::Pair, hand);
}

} // namespace handlab
