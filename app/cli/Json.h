#pragma once

#include "cards/Tables.h"
#include "rules/RuleSet.h"

#include <QJsonArray>

namespace handlab::cli {

// The values that several commands print.

QJsonValue categoryJson(const RuleSet& ruleSet, Category category);
QJsonArray cardsJson(const Hand& hand);
QJsonArray histogramJson(const FrequencyTable& frequency);

} // namespace handlab::cli
