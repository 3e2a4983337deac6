#include "qml/HandCharts.h"

#include "cards/Names.h"

namespace handlab {
namespace {

Tone toneOf(const Tally& tally, Places places)
{
    if ((places & tally.makers) != 0)
        return Tone::Maker;
    return (places & ~tally.faded) == 0 ? Tone::Faded : Tone::Plain;
}

Places placesOf(const Tally& tally, Rank rank)
{
    Places places = 0;
    for (int i = 0; i < tally.hand.size(); ++i)
        if (hasPlace(tally.counted, i) && tally.hand[i].rank() == rank)
            places |= 1U << i;
    return places;
}

void addBlocks(BlockChart::Column& column, const Tally& tally, Places places)
{
    // The cards that play lie at the bottom.
    for (const Places layer : {places & ~tally.faded, places & tally.faded})
        for (int i = 0; i < tally.hand.size(); ++i) {
            if (!hasPlace(layer, i))
                continue;
            const Card picked = tally.keys[i];
            const QString label = picked.isJoker() ? QStringLiteral("★") : labelOf(picked);
            column.blocks << BlockChart::Block{picked.code() + 128 * tally.keys.first(i).count(picked), label,
                                               toneOf(tally, 1U << i), hasPlace(tally.lit.places, i)};
        }
    column.value = QString::number(column.blocks.size());
}

} // namespace

Tally::Tally(const Evaluation& evaluation)
    : hand(evaluation.best.hand), counted(evaluation.counted()), makers(evaluation.makers),
      faded(evaluation.hand.allPlaces() & ~evaluation.best.places), keys(evaluation.hand)
{
}

BlockChart frequencyChart(const Deck& deck, const Tally& tally)
{
    BlockChart chart;
    for (const Rank rank : deck.ranksBySlot()) {
        BlockChart::Column column{
            rank.height(), labelOf(rank), {}, Text::tr("Frequency of %1").arg(pluralOf(rank))};
        addBlocks(column, tally, placesOf(tally, rank));
        column.lit = (tally.lit.ranks & rank.bit()) != 0;
        chart.columns << column;
    }
    if (deck.wildCount() > 0) {
        BlockChart::Column apart{-1, Text::tr("wild"), {}, Text::tr("Wild cards that do not play")};
        addBlocks(apart, tally, tally.faded & ~tally.counted);
        chart.columns << apart;
    }
    chart.height = deck.isDice() ? Hand::playing : 4;
    for (const BlockChart::Column& column : chart.columns)
        chart.height = std::max(chart.height, static_cast<int>(column.blocks.size()));
    return chart;
}

BlockChart::Column histogramColumn(int frequency)
{
    return {frequency, timesText(frequency), {}, Text::tr("Ranks held %1").arg(timesText(frequency))};
}

bool allowsFiveAlike(const Deck& deck)
{
    return deck.isDice() || deck.wildCount() > 0;
}

BlockChart histogramChart(const Deck& deck, const Tally& tally, int size)
{
    const FrequencyTable frequency(tally.hand.at(tally.counted));
    const bool fiveCanOccur = allowsFiveAlike(deck) && size >= Hand::playing;
    BlockChart chart{{}, std::max(size, 4)};
    for (int k = 1; k < std::max(Histogram(frequency).slotCount(), fiveCanOccur ? 6 : 5); ++k) {
        BlockChart::Column column = histogramColumn(k);
        for (const Rank rank : deck.ranks())
            if (frequency[rank] == k && (tally.inHistogram & rank.bit()) != 0)
                column.blocks << BlockChart::Block{rank.height(), labelOf(rank),
                                                   toneOf(tally, placesOf(tally, rank)),
                                                   (tally.lit.ranks & rank.bit()) != 0};
        std::ranges::stable_partition(column.blocks,
                                      [](const auto& block) { return block.tone != Tone::Faded; });
        column.value = QString::number(column.blocks.size());
        column.lit = hasPlace(tally.lit.frequencies, k);
        chart.columns << column;
    }
    return chart;
}

BlockChart emptied(BlockChart chart, const QString& value)
{
    for (BlockChart::Column& column : chart.columns) {
        column.blocks.clear();
        column.value = value;
        column.lit = false;
    }
    return chart;
}

} // namespace handlab
