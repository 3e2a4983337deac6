#include "qml/TallyModel.h"

#include "cards/Names.h"

namespace handlab {

void TallyModel::show(const Deck& deck, const Tally& tally, int size, const QStringList& covered)
{
    BlockChart frequency = frequencyChart(deck, tally);
    BlockChart histogram = histogramChart(deck, tally, size);
    const Hand counted = tally.hand.at(tally.counted);
    FrequencyTable inHistogram;
    for (const Card card : counted)
        if ((tally.inHistogram & card.rank().bit()) != 0)
            inHistogram.add(card.rank());
    m_frequencyArray = "freq = " + bracketed(asArray(FrequencyTable(counted), deck));
    m_histogramArray = "histogram = " + bracketed(asArray(Histogram(inHistogram)));

    if (covered.contains("frequency")) {
        frequency = emptied(frequency, "?");
        m_frequencyArray = "freq = [?]";
        for (BlockChart::Column& column : histogram.columns)
            for (BlockChart::Block& block : column.blocks)
                block.label.clear();
    }
    if (covered.contains("histogram")) {
        histogram = emptied(histogram, "?");
        m_histogramArray = "histogram = [?]";
    }
    m_frequency.set(frequency);
    m_histogram.set(histogram);
    emit changed();
}

void TallyModel::clear()
{
    m_frequency.set({});
    m_histogram.set({});
    m_frequencyArray.clear();
    m_histogramArray.clear();
    emit changed();
}

} // namespace handlab
