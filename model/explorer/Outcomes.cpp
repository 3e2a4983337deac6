#include "explorer/Outcomes.h"

#include "sampling/Sample.h"

namespace handlab {

Outcomes::Outcomes(const CompiledRules& rules, const Request& request)
{
    const Deck& deck = rules.deck();
    const Situation& situation = request.situation;
    if (situation.draws() < 1 || situation.draws() > 2)
        return;
    const RequestRules asNeeded(rules, request);
    const std::vector<Card> stock = cardsLeft(deck, situation.taken());
    const auto add = [](Sample& sample, const Hand& given, std::initializer_list<Card> drawn) {
        std::vector<Card> cards(given.begin(), given.end());
        cards.insert(cards.end(), drawn);
        sample.add(cards);
    };

    // The cards that are left of each rank, and then the jokers.
    std::vector<std::vector<Card>> kinds;
    for (const Rank rank : deck.ranksBySlot()) {
        heads.push_back(deck.cardAt(rank, 0));
        std::ranges::copy_if(stock, std::back_inserter(kinds.emplace_back()),
                             [rank](Card card) { return !card.isJoker() && card.rank() == rank; });
    }
    if (deck.jokerCount() > 0) {
        heads.push_back(Card::joker(0));
        std::ranges::copy_if(stock, std::back_inserter(kinds.emplace_back()), &Card::isJoker);
    }
    columns = static_cast<int>(heads.size());

    if (situation.draws() == 1) {
        for (int line = 0; line < std::max({deck.suitCount(), deck.jokerCount(), 1}); ++line)
            for (const Card head : heads) {
                const Card card =
                    head.isJoker() ? Card::joker(line % Deck::maxJokers) : deck.cardAt(head.rank(), line);
                Sample sample(asNeeded, request);
                if (std::ranges::count(stock, card) > 0 && (!head.isJoker() || line < Deck::maxJokers))
                    add(sample, situation.given, {card});
                squares.push_back({card.code(), sample.counts()});
            }
        heads.clear();
        return;
    }
    for (const std::vector<Card>& firsts : kinds)
        for (const std::vector<Card>& seconds : kinds) {
            Sample sample(asNeeded, request);
            for (const Card first : firsts)
                for (const Card second : seconds)
                    if (first != second || first.isDie())
                        add(sample, situation.given, {first, second});
            squares.push_back({-1, sample.counts()});
        }
}

} // namespace handlab
