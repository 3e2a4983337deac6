#pragma once

#include "io/CardText.h"

namespace handlab {

/// Several hands that come from one deck.
class DealReader {
public:
    DealReader(const Deck& deck, bool allowRepeats, bool allowUnknown = false)
        : m_deck(deck), m_options{allowRepeats, allowUnknown}
    {
    }

    /// One more hand, or the board, of at most `limit` cards. A card of an earlier one is refused, but for
    /// the deck's other joker.
    Result<TypedCards> read(QStringView text, int limit = Hand::capacity);
    /// Hands parted by `|`, `vs` or a tab; or ten cards in a row, which are two hands of five.
    Result<std::vector<TypedCards>> readLine(const QString& line, int limit = Hand::capacity);

private:
    Deck m_deck;
    CardOptions m_options;
};

} // namespace handlab
