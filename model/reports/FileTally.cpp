#include "reports/FileTally.h"

#include "counting/Figures.h"
#include "counting/Judge.h"
#include "rules/Description.h"

namespace handlab {

FileTally::FileTally(const CompiledRules& rules, HandFile& file,
                     const std::function<void(const Entry&)>& visit)
{
    constexpr std::size_t mostLabels = 100;
    const RuleSet& ruleSet = rules.ruleSet();
    Judge judge(rules);
    while (const auto next = file.next()) {
        if (!*next) {
            errors.add(next->error(), file.badText());
            continue;
        }
        const HandRow& row = **next;
        const Verdict verdict = judge(row.hand);
        const Category category = verdict.category();
        CategoryTable& observed = bySize[row.hand.size()].observed;
        if (observed.counts.empty())
            observed = CategoryTable(ruleSet);
        observed.add(category, verdict.contains, 1);
        ++hands;

        bool wrong = false;
        if (!row.label.isEmpty()) {
            const Claim claim = file.labels().claimOf(row.label);
            wrong = !claim.known || claim.category != category ||
                    (claim.special != nullptr &&
                     claim.special != specialCaseOf(ruleSet, evaluate(ruleSet, row.hand)));
            ++labelled;
            mismatches += wrong ? 1 : 0;
            auto counts = byLabel.find(row.label);
            if (counts == byLabel.end())
                counts = byLabel
                             .try_emplace(byLabel.size() < mostLabels ? row.label : QStringLiteral("…"),
                                          ruleSet.rowCount())
                             .first;
            ++counts->second[ruleSet.rowOf(category)];
        }
        visit({row, category, wrong});
    }
    form = file.describeForm();
    for (auto& [size, tables] : bySize)
        tables.exact = check(rules.deck(), {size}) ? CategoryTable(ruleSet) : countCategories(rules, {size});
}

int FileTally::commonestSize() const
{
    const auto most =
        std::ranges::max_element(bySize, {}, [](const auto& entry) { return entry.second.observed.total; });
    return most == bySize.end() ? 0 : most->first;
}

QString FileTally::summary() const
{
    QString text = Text::tr("Hands: %1.").arg(formatCount(hands));
    if (labelled > 0)
        text +=
            ' ' +
            (mismatches == 0
                 ? Text::tr("Every label is right.")
                 : Text::tr("Wrong labels: %1 of %2.").arg(formatCount(mismatches), formatCount(labelled)));
    if (labelled > 0 && labelled < hands)
        text += ' ' + Text::tr("Without a label: %1.").arg(formatCount(hands - labelled));
    if (errors.count() > 0)
        text += ' ' + Text::tr("Bad lines: %1.").arg(formatCount(errors.count()));
    return text;
}

Grid FileTally::labelGrid(const RuleSet& ruleSet) const
{
    Grid grid{{{Text::tr("Label \\ truth")}}};
    std::vector<std::pair<QString, std::vector<Count>>> labels;
    for (const auto& entry : byLabel) {
        const auto alike = std::ranges::find(labels, nameKey(entry.first),
                                             [](const auto& label) { return nameKey(label.first); });
        if (alike == labels.end())
            labels.emplace_back(entry);
        else
            std::ranges::transform(alike->second, entry.second, alike->second.begin(), std::plus());
    }
    // Each label near the category that it is most often given to, so that right ones lie on the diagonal.
    std::ranges::stable_sort(labels, {}, [](const auto& label) {
        return std::ranges::max_element(label.second) - label.second.begin();
    });
    for (const auto& [label, counts] : labels)
        grid.rows << QStringList{label};
    Labels claims(ruleSet);
    for (int row = 0; row < ruleSet.rowCount(); ++row) {
        if (std::ranges::none_of(labels, [row](const auto& label) { return label.second[row] > 0; }))
            continue;
        grid.rows[0] << ruleSet.nameOf(ruleSet.categoryAt(row));
        qsizetype line = 0;
        for (const auto& [label, counts] : labels) {
            const Claim claim = claims.claimOf(label);
            const bool fits = claim.known && claim.category == ruleSet.categoryAt(row);
            grid.rows[++line] << (counts[row] == 0 ? "·" : (fits ? "" : "✗ ") + formatCount(counts[row]));
        }
    }
    return grid;
}

} // namespace handlab
