#include "teaching/steps/Groups.h"

#include "cards/Names.h"
#include "rules/Kind.h"

#include <QMap>
#include <QRegularExpression>

namespace handlab {
namespace {

/// In sorted ranks the leftmost match has the highest ranks. Groups that took no part are left out.
std::vector<Rank> captured(Kind kind, const Hand& hand)
{
    // Each stands alone, so unlike those of PatternSet these insist on two different ranks.
    static const QMap<Kind, QRegularExpression> patterns{
        {Kind::Four, QRegularExpression(R"((.)\1{3})")},
        {Kind::FullHouse, QRegularExpression(R"((.)\1\1.*?(?!\1)(.)\2|(.)\3.*?(?!\3)(.)\4\4)")},
        {Kind::Three, QRegularExpression(R"((.)\1\1)")},
        {Kind::TwoPair, QRegularExpression(R"((.)\1.*?(?!\1)(.)\2)")},
        {Kind::Pair, QRegularExpression(R"((.)\1)")}};
    const QRegularExpressionMatch match = patterns[kind].match(ranksText(FrequencyTable(hand)));
    std::vector<Rank> ranks;
    for (const QString& letter : match.capturedTexts().mid(1))
        if (!letter.isEmpty())
            ranks.emplace_back(static_cast<int>(QStringView(u"0123456789TJQKA").indexOf(letter)));
    // The full house's second branch meets its pair first.
    if (kind == Kind::FullHouse && match.lastCapturedIndex() > 2)
        std::ranges::reverse(ranks);
    return ranks;
}

std::optional<Rank> one(Kind kind, const Hand& hand)
{
    const std::vector<Rank> ranks = captured(kind, hand);
    return ranks.empty() ? std::nullopt : std::optional(ranks[0]);
}

std::optional<RankPair> two(Kind kind, const Hand& hand)
{
    const std::vector<Rank> ranks = captured(kind, hand);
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
    return one(Kind::Four, hand);
}

std::optional<RankPair> findFullHouse(const Hand& hand)
{
    return two(Kind::FullHouse, hand);
}

std::optional<Rank> findThreeOfAKind(const Hand& hand)
{
    return one(Kind::Three, hand);
}

std::optional<RankPair> findTwoPair(const Hand& hand)
{
    return two(Kind::TwoPair, hand);
}

std::optional<Rank> findPair(const Hand& hand)
{
    return one(Kind::Pair, hand);
}

} // namespace handlab
