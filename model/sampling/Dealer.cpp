#include "sampling/Dealer.h"

namespace handlab {

Dealer::Dealer(const Deck& deck, const Situation& situation, std::uint64_t seed)
    : m_situation(situation), m_stock(cardsLeft(deck, situation.taken())), m_seed(seed), m_dice(deck.isDice())
{
}

Dealer::Seeds Dealer::seedsOf(Count block) const
{
    Seeds seeds{{}, Random(m_seed, static_cast<std::uint64_t>(block))};
    for (auto& word : seeds.words)
        std::ranges::generate(word, [&] { return seeds.spare.next(); });
    return seeds;
}

// Floyd: a card that is taken already gives way to the last one in range, which cannot be.
Hand Dealer::handOf(Picks picks) const
{
    Hand hand = m_situation.given;
    std::uint64_t taken = 0;
    for (int draw = 0; draw < m_situation.draws(); ++draw) {
        const unsigned pick = !m_dice && (taken >> picks[draw] & 1) != 0 ? boundOf(draw) - 1 : picks[draw];
        taken |= std::uint64_t{1} << pick;
        hand.add(m_stock[pick]);
    }
    return hand;
}

Hand Dealer::dealAgain(Random& spare) const
{
    Picks picks{};
    for (int draw = 0; draw < m_situation.draws(); ++draw)
        picks[draw] = static_cast<std::uint8_t>(spare.below(boundOf(draw)));
    return handOf(picks);
}

void Dealer::dealBlock(Count block, int first, int end, const std::function<void(const Hand&)>& visit) const
{
    Seeds seeds = seedsOf(block);
    auto& [a, b, c] = seeds.words;
    std::uint64_t counter = 0;
    for (int start = 0; start < end; start += roundSize) {
        std::array<Picks, roundSize> picks{};
        std::array<bool, roundSize> spoiled{};
        for (int turn = 0; turn < 2 * m_situation.draws(); ++turn, ++counter) {
            const unsigned bound = boundOf(turn / 2);
            const unsigned unfair = 0x10000 % bound;
            for (int g = 0; g < generators; ++g) {
                const std::uint64_t bits = a[g] + b[g] + counter;
                a[g] = b[g] ^ b[g] >> 11;
                b[g] = c[g] + (c[g] << 3);
                c[g] = std::rotl(c[g], 24) + bits;
                for (int quarter = 0; quarter < 4; ++quarter) {
                    const auto scaled = static_cast<unsigned>(bits >> 16 * quarter & 0xFFFF) * bound;
                    const int deal = 8 * g + 2 * quarter + turn % 2;
                    picks[deal][turn / 2] = static_cast<std::uint8_t>(scaled >> 16);
                    spoiled[deal] = spoiled[deal] || (scaled & 0xFFFF) < unfair;
                }
            }
        }
        for (int deal = 0; deal < std::min(roundSize, end - start); ++deal) {
            if (start + deal >= first)
                visit(spoiled[deal] ? dealAgain(seeds.spare) : handOf(picks[deal]));
            else if (spoiled[deal])
                dealAgain(seeds.spare);
        }
    }
}

Hand Dealer::handAt(Count index) const
{
    Hand found;
    const auto place = static_cast<int>(index % blockSize);
    dealBlock(index / blockSize, place, place + 1, [&](const Hand& hand) { found = hand; });
    return found;
}

} // namespace handlab
