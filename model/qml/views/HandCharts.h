#pragma once

#include "qml/views/Charts.h"
#include "qml/views/Highlight.h"

namespace handlab {

/// For each card, the tone of the group with which it makes the category; less than 0 for none.
using Tones = std::array<int, Hand::capacity>;

/// Each rank that several of the makers have is a group, and the other makers together are one more.
Tones tonesOf(const Hand& hand, Places makers);

/// Which cards go into the picture, and how they are to look.
struct HandTables {
    HandTables() = default;
    /// The cards that play, with the others beside them, and what the rule that decided has read.
    HandTables(const RuleSet& ruleSet, const Evaluation& evaluation);

    /// Counts all the cards, and marks nothing.
    void hideVerdict();
    FrequencyTable frequency() const { return FrequencyTable(hand.at(shown & ~idle)); }
    /// Of the ranks that are `inHistogram`.
    Histogram histogram() const;

    Hand hand;
    Hand picked; ///< A wild card's block keeps its identity when it changes rank.
    Places shown = 0;
    Places idle = 0;
    Places makers = 0;
    RankMask inHistogram = ~0U;
    bool byIndex = false; ///< A column is labelled with its slot in the array, not with its rank.
    Highlight lit = {};
    Highlight deciding = {}; ///< The rows that the rule read, its run of ranks, and its suits.
};

/// `size` is how many cards the hand can come to hold.
HandChart handChart(const Deck& deck, const HandTables& tables, int size, int leastLevels = 0);
/// The histogram read aloud, and what else decided.
QString sentenceOf(const HandTables& tables);

/// Takes out the blocks, and puts this in place of each count.
void empty(QList<HandChart::Line>& lines, const QString& value);

/// Whether a histogram needs a slot for five of a kind, even without repeats.
bool allowsFiveAlike(const Deck& deck);

} // namespace handlab
