#pragma once

#include "rules/RuleSet.h"

#include <QHash>

namespace handlab {

/// What a label in a file says about its hand.
struct Claim {
    bool known = false; ///< Whether the label names a category of the rule set at all.
    Category category = {};
    const SpecialCase* special = nullptr; ///< "Royal Flush" claims more than its category.
};

/// Reads labels: names, aliases, special cases, and the class numbers of the UCI data.
class Labels {
public:
    explicit Labels(const RuleSet& ruleSet) : m_ruleSet(ruleSet) {}

    Claim claimOf(const QString& label);
    /// Whether the text is a name; a class number is not.
    bool isName(const QString& text);

private:
    Claim lookUp(const QString& label) const;

    const RuleSet& m_ruleSet;
    QHash<QString, Claim> m_seen;
};

} // namespace handlab
