#include "rules/RuleSet.h"

namespace handlab {

QString nameKey(const QString& name)
{
    QString key = name.toCaseFolded();
    key.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    return key.isEmpty() ? name.trimmed() : key;
}

SuitDetail RuleSet::suitDetail() const
{
    SuitDetail detail = SuitDetail::None;
    for (const Rule& rule : rules)
        detail = std::max(detail, rule.when.suitDetail());
    return detail;
}

Category RuleSet::find(const QString& wanted) const
{
    const QString key = nameKey(wanted);
    const auto fits = [&](const QString& text) { return nameKey(text) == key; };
    // An exact name goes before a like one, and a name before another rule's alias.
    for (int i = 0; i < size(); ++i)
        if (rules[i].name == wanted)
            return i;
    for (int i = 0; i < size(); ++i)
        if (fits(rules[i].name) || fits(nameOf(i)))
            return i;
    for (int i = 0; i < size(); ++i)
        if (std::ranges::any_of(rules[i].aliases, fits))
            return i;
    return {};
}

QString RuleSet::nameOf(Category category) const
{
    return category ? shownName(rules[*category].name) : Text::tr("No category");
}

Scope RuleSet::questionScope() const
{
    return {deck, [this](const QString& wanted) { return find(wanted); }};
}

} // namespace handlab
