#include "qml/views/HandCharts.h"

#include "cards/Names.h"

namespace handlab {
namespace {

Tone toneOf(const HandTables& tables, Places places)
{
    if ((places & tables.makers) != 0)
        return Tone::Maker;
    return (places & ~tables.faded) == 0 ? Tone::Faded : Tone::Plain;
}

Places placesOf(const HandTables& tables, Rank rank)
{
    Places places = 0;
    for (int i = 0; i < tables.hand.size(); ++i)
        if (hasPlace(tables.counted, i) && tables.hand[i].rank() == rank)
            places |= 1U << i;
    return places;
}

void addBlocks(BlockChart::Column& column, const HandTables& tables, Places places)
{
    // The cards that play lie at the bottom.
    for (const Places layer : {places & ~tables.faded, places & tables.faded})
        for (int i = 0; i < tables.hand.size(); ++i) {
            if (!hasPlace(layer, i))
                continue;
            const Card picked = tables.keys[i];
            const QString label = picked.isJoker() ? QStringLiteral("★") : labelOf(picked);
            column.blocks << BlockChart::Block{picked.code() + 128 * tables.keys.first(i).count(picked),
                                               label, toneOf(tables, 1U << i),
                                               hasPlace(tables.lit.places, i)};
        }
    column.value = QString::number(column.blocks.size());
}

} // namespace

HandTables::HandTables(const Evaluation& evaluation)
    : hand(evaluation.best.hand), counted(evaluation.counted()), makers(evaluation.makers),
      faded(evaluation.hand.allPlaces() & ~evaluation.best.places), keys(evaluation.hand)
{
}

BlockChart frequencyChart(const Deck& deck, const HandTables& tables)
{
    BlockChart chart;
    for (const Rank rank : deck.ranksBySlot()) {
        BlockChart::Column column{
            rank.height(), labelOf(rank), {}, Text::tr("Frequency of %1").arg(pluralOf(rank))};
        addBlocks(column, tables, placesOf(tables, rank));
        column.lit = (tables.lit.ranks & rank.bit()) != 0;
        chart.columns << column;
    }
    if (deck.wildCount() > 0) {
        BlockChart::Column apart{-1, Text::tr("wild"), {}, Text::tr("Wild cards that do not play")};
        addBlocks(apart, tables, tables.faded & ~tables.counted);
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

BlockChart histogramChart(const Deck& deck, const HandTables& tables, int size)
{
    const FrequencyTable frequency(tables.hand.at(tables.counted));
    const bool fiveCanOccur = allowsFiveAlike(deck) && size >= Hand::playing;
    BlockChart chart{{}, std::max(size, 4)};
    for (int k = 1; k < std::max(Histogram(frequency).slotCount(), fiveCanOccur ? 6 : 5); ++k) {
        BlockChart::Column column = histogramColumn(k);
        for (const Rank rank : deck.ranks())
            if (frequency[rank] == k && (tables.inHistogram & rank.bit()) != 0)
                column.blocks << BlockChart::Block{rank.height(), labelOf(rank),
                                                   toneOf(tables, placesOf(tables, rank)),
                                                   (tables.lit.ranks & rank.bit()) != 0};
        std::ranges::stable_partition(column.blocks,
                                      [](const auto& block) { return block.tone != Tone::Faded; });
        column.value = QString::number(column.blocks.size());
        column.lit = hasPlace(tables.lit.frequencies, k);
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
