// Highway compiles this file once for each instruction set.

#include "sampling/Vectors.h"

// Highway 1.0.3 with GCC 12 miscounts flushes on this target. Plain SVE runs on the same processors.
#define HWY_DISABLED_TARGETS HWY_SVE_256
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Vectors.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace handlab::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

// Highway's fallback has no byte lanes, so it gets the plain definitions.

void dealBlocks(const Deck& deck, const Dealer& dealer, int aceIndex, Count firstBlock, Count blocks,
                SignatureCounts& counts)
{
    for (Count block = firstBlock; block < firstBlock + blocks; ++block)
        dealer.dealBlock(block, 0, Dealer::blockSize,
                         [&](const Hand& hand) { ++counts[signatureOf(suitWordsOf(deck, hand), aceIndex)]; });
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using D8 = hn::CappedTag<std::uint8_t, Dealer::roundSize>;
using D16 = hn::Repartition<std::uint16_t, D8>;
using D64 = hn::Repartition<std::uint64_t, D8>;
using V8 = hn::Vec<D8>;
using V16 = hn::Vec<D16>;
using V64 = hn::Vec<D64>;

HWY_INLINE V16 words(unsigned value)
{
    return hn::Set(D16(), static_cast<std::uint16_t>(value));
}

HWY_INLINE V8 bytes(unsigned value)
{
    return hn::Set(D8(), static_cast<std::uint8_t>(value));
}

/// 1 in the lanes that are not 0.
HWY_INLINE V16 any(V16 bits)
{
    return hn::Min(bits, words(1));
}

/// Not 0 where five neighbouring ranks are held, or the ace and the lowest four.
HWY_INLINE V16 straights(V16 ranks, V16 wheel)
{
    const V16 two = hn::And(ranks, hn::Add(ranks, ranks));
    const V16 four = hn::And(two, hn::ShiftLeft<2>(two));
    const V16 low = hn::VecFromMask(D16(), hn::Eq(hn::And(ranks, wheel), wheel));
    return hn::Or(hn::And(four, hn::Add(four, four)), low);
}

/// The two halves of signatureOf.
HWY_INLINE void signatureHalves(V16 a, V16 b, V16 c, V16 d, V16 wheel, V16& byRanks, V16& byFlush)
{
    const V16 rankBits = words(0x1FFF);
    const V16 bothFirst = hn::And(a, b);
    const V16 bothLast = hn::And(c, d);
    const V16 anyFirst = hn::And(hn::Or(a, b), rankBits);
    const V16 anyLast = hn::And(hn::Or(c, d), rankBits);
    const V16 inBothHalves = hn::And(anyFirst, anyLast);
    const V16 twiceInAHalf = hn::And(hn::Or(bothFirst, bothLast), rankBits);
    const V16 two = hn::Or(inBothHalves, twiceInAHalf);
    const V16 three = hn::And(inBothHalves, twiceInAHalf);
    const V16 four = hn::And(hn::And(bothFirst, bothLast), three);
    const V16 large = hn::Add(hn::Add(any(three), any(four)),
                              hn::ShiftLeft<2>(any(straights(hn::Or(anyFirst, anyLast), wheel))));
    byRanks = hn::Add(hn::Add(any(two), any(hn::And(two, hn::Sub(two, words(1))))), hn::Add(large, large));

    const V16 longest = hn::Max(hn::Max(a, b), hn::Max(c, d));
    const V16 flush = any(hn::SaturatedSub(longest, words(Hand::playing << 13)));
    byFlush = hn::Add(flush, hn::Min(flush, straights(hn::And(longest, rankBits), wheel)));
}

/// Dealer::dealBlock with a deal in each byte lane. A narrow vector takes the generators a few at a time.
class BulkDealer {
public:
    BulkDealer(const Deck& deck, const Dealer& dealer, int aceIndex)
        : m_deck(deck), m_dealer(dealer), m_draws(dealer.situation().draws()), m_aceIndex(aceIndex),
          m_given(suitWordsOf(deck, dealer.situation().given))
    {
        for (std::size_t i = 0; i < dealer.stock().size(); ++i)
            m_cards[i] = static_cast<std::uint8_t>(16 * indexOf(dealer.stock()[i].suit()) +
                                                   deck.indexOf(dealer.stock()[i].rank()));
        for (std::size_t i = m_cards.size() - 1; i >= 16; --i)
            m_cards[i] ^= m_cards[i - 16];
        for (int rank = 0; rank < Multisets::symbols; ++rank) {
            m_lowByte[rank] = static_cast<std::uint8_t>(suitWordOf(rank));
            m_highByte[rank] = static_cast<std::uint8_t>(suitWordOf(rank) >> 8);
        }
    }

    void dealBlock(Count block, SignatureCounts& counts)
    {
        Dealer::Seeds seeds = m_dealer.seedsOf(block);
        int spoiled = 0;
        for (std::size_t first = 0; first < Dealer::generators; first += hn::Lanes(D64())) {
            pick(seeds, first);
            spoiled += classify();
            for (std::size_t i = 0; i < Dealer::rounds * hn::Lanes(D16()); ++i)
                ++m_pairs[m_signaturePairs[i]];
        }
        for (; spoiled > 0; --spoiled)
            ++counts[signatureOf(suitWordsOf(m_deck, m_dealer.dealAgain(seeds.spare)), m_aceIndex)];
    }

    void collect(SignatureCounts& counts) const
    {
        for (std::size_t pair = 0; pair < m_pairs.size(); ++pair)
            for (const std::size_t signature : {pair % 64, pair / 64})
                if (signature < signatureCount)
                    counts[signature] += m_pairs[pair];
    }

private:
    static constexpr unsigned spoiledSignature = 63;

    /// Fills m_picks and m_unfair for all rounds.
    void pick(const Dealer::Seeds& seeds, std::size_t first)
    {
        const D64 d;
        V64 a = hn::Load(d, &seeds.words[0][first]);
        V64 b = hn::Load(d, &seeds.words[1][first]);
        V64 c = hn::Load(d, &seeds.words[2][first]);
        V64 counter = hn::Zero(d);
        const auto next = [&]() HWY_ATTR {
            const V64 bits = hn::Add(hn::Add(a, counter), b);
            counter = hn::Add(counter, hn::Set(d, 1));
            a = hn::Xor(b, hn::ShiftRight<11>(b));
            b = hn::Add(c, hn::ShiftLeft<3>(c));
            c = hn::Add(hn::RotateRight<40>(c), bits);
            return hn::BitCast(D16(), bits);
        };
        const std::size_t width = hn::Lanes(D8());
        for (int draw = 0; draw < m_draws; ++draw) {
            hn::Store(words(m_dealer.boundOf(draw)), D16(), m_bounds[draw].data());
            hn::Store(words(0x10000 % m_dealer.boundOf(draw)), D16(), m_thresholds[draw].data());
            hn::Store(bytes(m_dealer.boundOf(draw) - 1), D8(), m_lasts[draw].data());
        }
        const int draws = m_draws;
        std::uint8_t* HWY_RESTRICT picks = m_picks.data();
        for (std::size_t round = 0; round < Dealer::rounds; ++round) {
            V16 unfairEven = words(0);
            V16 unfairOdd = words(0);
            for (int draw = 0; draw < draws; ++draw, picks += width) {
                const V16 bound = hn::Load(D16(), m_bounds[draw].data());
                const V16 threshold = hn::Load(D16(), m_thresholds[draw].data());
                const V16 even = next();
                const V16 odd = next();
                unfairEven = hn::Or(unfairEven, hn::SaturatedSub(threshold, hn::Mul(even, bound)));
                unfairOdd = hn::Or(unfairOdd, hn::SaturatedSub(threshold, hn::Mul(odd, bound)));
                const V16 both = hn::Or(hn::MulHigh(even, bound), hn::ShiftLeft<8>(hn::MulHigh(odd, bound)));
                hn::Store(hn::BitCast(D8(), both), D8(), picks);
            }
            hn::Store(hn::BitCast(D8(), hn::Or(any(unfairEven), hn::ShiftLeft<8>(any(unfairOdd)))), D8(),
                      &m_unfair[round * width]);
        }
    }

    /// The stock has more than the 16 entries of one lookup. Each part holds its difference from the one
    /// before, and a pick below a part turns negative, which looks up 0.
    HWY_INLINE V8 cardsOf(V8 picks) const
    {
        const V8 low = hn::And(picks, bytes(15));
        V8 cards = hn::TableLookupBytes(hn::LoadDup128(D8(), m_cards.data()), low);
        for (unsigned part = 16; part < 64; part += 16)
            cards =
                hn::Xor(cards, hn::TableLookupBytesOr0(hn::LoadDup128(D8(), &m_cards[part]),
                                                       hn::And(hn::Sub(picks, bytes(part)), bytes(0x8F))));
        return cards;
    }

    int classify()
    {
        switch (m_draws) {
        case 7: return classify<7>();
        case 5: return classify<5>();
        default: return classify<0>();
        }
    }

    /// Fills m_signaturePairs, and returns how many deals were spoiled. `Draws` unrolls the usual sizes; 0 is
    /// any.
    template <int Draws>
    int classify()
    {
        const int draws = Draws > 0 ? Draws : m_draws;
        const std::size_t width = hn::Lanes(D8());
        const V16 wheel = words(1U << m_aceIndex | 0xF);
        V8 spoiled = bytes(0);
        for (std::size_t round = 0; round < Dealer::rounds; ++round) {
            std::uint8_t* HWY_RESTRICT picks = &m_picks[round * draws * width];
            // The low and the high bytes of the suit words. The last suit is what the others leave of the
            // sum.
            V8 low0 = bytes(0), low1 = low0, low2 = low0, lowSum = low0;
            V8 high0 = low0, high1 = low0, high2 = low0, highSum = low0;
            HWY_UNROLL(7)
            for (int draw = 0; draw < draws; ++draw) {
                V8 pick = hn::Load(D8(), picks + draw * width);
                auto taken = hn::FirstN(D8(), 0);
                HWY_UNROLL(7)
                for (int earlier = 0; earlier < draw; ++earlier)
                    taken = hn::Or(taken, hn::Eq(pick, hn::Load(D8(), picks + earlier * width)));
                pick = hn::Max(pick, hn::IfThenElseZero(taken, hn::Load(D8(), m_lasts[draw].data())));
                hn::Store(pick, D8(), picks + draw * width);

                const V8 card = cardsOf(pick);
                const V8 rank = hn::And(card, bytes(15));
                const V8 suit = hn::Xor(card, rank);
                const V8 low = hn::TableLookupBytes(hn::LoadDup128(D8(), m_lowByte.data()), rank);
                const V8 high = hn::TableLookupBytes(hn::LoadDup128(D8(), m_highByte.data()), rank);
                const auto addTo = [&](unsigned which, V8& lowBytes, V8& highBytes) HWY_ATTR {
                    const auto isIt = hn::Eq(suit, bytes(16 * which));
                    lowBytes = hn::Add(lowBytes, hn::IfThenElseZero(isIt, low));
                    highBytes = hn::Add(highBytes, hn::IfThenElseZero(isIt, high));
                };
                addTo(0, low0, high0);
                addTo(1, low1, high1);
                addTo(2, low2, high2);
                lowSum = hn::Add(lowSum, low);
                highSum = hn::Add(highSum, high);
            }
            const V8 low3 = hn::Sub(hn::Sub(lowSum, low0), hn::Add(low1, low2));
            const V8 high3 = hn::Sub(hn::Sub(highSum, high0), hn::Add(high1, high2));
            const V8 unfair = hn::Load(D8(), &m_unfair[round * width]);
            const auto signatures = [&](auto zip) HWY_ATTR {
                V16 byRanks;
                V16 byFlush;
                signatureHalves(hn::Add(zip(low0, high0), words(m_given[0])),
                                hn::Add(zip(low1, high1), words(m_given[1])),
                                hn::Add(zip(low2, high2), words(m_given[2])),
                                hn::Add(zip(low3, high3), words(m_given[3])), wheel, byRanks, byFlush);
                return hn::Or(hn::Or(byRanks, hn::ShiftLeft<4>(byFlush)),
                              hn::Mul(zip(unfair, bytes(0)), words(spoiledSignature)));
            };
            const V16 lower =
                signatures([](V8 low, V8 high) HWY_ATTR { return hn::ZipLower(D16(), low, high); });
            const V16 upper =
                signatures([](V8 low, V8 high) HWY_ATTR { return hn::ZipUpper(D16(), low, high); });
            hn::Store(hn::Or(lower, hn::ShiftLeft<6>(upper)), D16(),
                      &m_signaturePairs[round * hn::Lanes(D16())]);
            spoiled = hn::Add(spoiled, unfair);
        }
        return static_cast<int>(hn::GetLane(hn::SumOfLanes(D64(), hn::SumsOf8(spoiled))));
    }

    template <class T>
    using PerDraw = std::array<std::array<T, Dealer::roundSize / sizeof(T)>, Hand::capacity>;

    alignas(64) std::array<std::uint8_t, Dealer::blockSize * Hand::capacity> m_picks{};
    alignas(64) std::array<std::uint8_t, Dealer::blockSize> m_unfair{};
    alignas(64) std::array<std::uint16_t, Dealer::blockSize / 2> m_signaturePairs{};
    alignas(64) PerDraw<std::uint16_t> m_bounds{};
    alignas(64) PerDraw<std::uint16_t> m_thresholds{};
    alignas(64) PerDraw<std::uint8_t> m_lasts{};
    alignas(64) std::array<std::uint8_t, 64> m_cards{}; ///< 16 * suit + rank index.
    alignas(16) std::array<std::uint8_t, 16> m_lowByte{};
    alignas(16) std::array<std::uint8_t, 16> m_highByte{};
    std::array<Count, 64 * 64> m_pairs{}; ///< Deals are tallied two at a time.
    const Deck& m_deck;
    const Dealer& m_dealer;
    int m_draws;
    int m_aceIndex;
    SuitWords m_given;
};

void dealBlocks(const Deck& deck, const Dealer& dealer, int aceIndex, Count firstBlock, Count blocks,
                SignatureCounts& counts)
{
    BulkDealer bulk(deck, dealer, aceIndex);
    for (Count block = firstBlock; block < firstBlock + blocks; ++block)
        bulk.dealBlock(block, counts);
    bulk.collect(counts);
}

#endif

} // namespace
} // namespace handlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace handlab {

HWY_EXPORT(dealBlocks);

void dealInBulk(const Deck& deck, const Dealer& dealer, int aceIndex, Count firstBlock, Count blocks,
                SignatureCounts& counts)
{
    HWY_DYNAMIC_DISPATCH(dealBlocks)(deck, dealer, aceIndex, firstBlock, blocks, counts);
}

std::vector<std::int64_t> vectorTargets()
{
    return hwy::SupportedAndGeneratedTargets();
}

const char* nameOfVectorTarget(std::int64_t target)
{
    return hwy::TargetName(target);
}

void useVectorTarget(std::int64_t target)
{
    hwy::SetSupportedTargetsForTest(target);
}

} // namespace handlab
#endif
