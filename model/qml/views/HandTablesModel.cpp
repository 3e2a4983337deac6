#include "qml/views/HandTablesModel.h"

#include "cards/Names.h"

namespace handlab {

void HandTablesModel::show(const Deck& deck, const HandTables& tables, int size, const Covers& covered)
{
    BlockChart frequency = frequencyChart(deck, tables);
    BlockChart histogram = histogramChart(deck, tables, size);
    const Hand counted = tables.hand.at(tables.counted);
    FrequencyTable inHistogram;
    for (const Card card : counted)
        if ((tables.inHistogram & card.rank().bit()) != 0)
            inHistogram.add(card.rank());
    m_frequencyArray = "freq = " + bracketed(asArray(FrequencyTable(counted), deck));
    m_histogramArray = "histogram = " + bracketed(asArray(Histogram(inHistogram)));

    if (covered.contains(Cover::Frequency)) {
        frequency = emptied(frequency, "?");
        m_frequencyArray = "freq = [?]";
        for (BlockChart::Column& column : histogram.columns)
            for (BlockChart::Block& block : column.blocks)
                block.label.clear();
    }
    if (covered.contains(Cover::Histogram)) {
        histogram = emptied(histogram, "?");
        m_histogramArray = "histogram = [?]";
    }
    m_frequency.set(frequency);
    m_histogram.set(histogram);
    emit changed();
}

void HandTablesModel::clear()
{
    m_frequency.set({});
    m_histogram.set({});
    m_frequencyArray.clear();
    m_histogramArray.clear();
    emit changed();
}

} // namespace handlab
