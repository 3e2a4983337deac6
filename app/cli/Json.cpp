#include "cli/Json.h"

#include "cards/Names.h"

namespace handlab::cli {

QJsonValue categoryJson(const RuleSet& ruleSet, Category category)
{
    return category ? QJsonValue(ruleSet.rules[*category].name) : QJsonValue();
}

QJsonArray cardsJson(const Hand& hand)
{
    return QJsonArray::fromStringList(textsOf(hand));
}

QJsonArray histogramJson(const FrequencyTable& frequency)
{
    QJsonArray histogram;
    for (const int count : asArray(Histogram(frequency)))
        histogram << count;
    return histogram;
}

} // namespace handlab::cli
