#include "reports/FileTally.h"

#include "counting/Figures.h"
#include "counting/Judge.h"
#include "rules/Description.h"

namespace handlab {

FileTally::FileTally(const CompiledRules& rules, HandFile& file,
                     const std::function<void(const Entry&)>& visit)
{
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
            Marks& marks = rowOf(row.label, ruleSet).marks[ruleSet.rowOf(category)];
            ++(wrong ? marks.wrong : marks.right);
        }
        visit({row, category, wrong});
    }
    form = file.describeForm();
    for (auto& [size, tables] : bySize)
        tables.exact = check(rules.deck(), {size}) ? CategoryTable(ruleSet) : countCategories(rules, {size});
}

/// Names share a row whatever their case and punctuation; the numbers 1 and -1 do not.
FileTally::LabelRow& FileTally::rowOf(const QString& label, const RuleSet& ruleSet)
{
    constexpr qsizetype mostSpellings = 100;
    const QString spelling = m_rowOfSpelling.size() < mostSpellings || m_rowOfSpelling.contains(label)
                                 ? label
                                 : QStringLiteral("…");
    auto known = m_rowOfSpelling.find(spelling);
    if (known == m_rowOfSpelling.end()) {
        const auto keyOf = [](const QString& text) {
            return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); }) ? nameKey(text) : text;
        };
        const auto alike = std::ranges::find(m_labelRows, keyOf(spelling),
                                             [&](const LabelRow& row) { return keyOf(row.label); });
        known = m_rowOfSpelling.insert(spelling, alike - m_labelRows.begin());
        if (alike == m_labelRows.end())
            m_labelRows.push_back({spelling, std::vector<Marks>(ruleSet.rowCount())});
    }
    return m_labelRows[*known];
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
    const auto total = [](const Marks& marks) { return marks.right + marks.wrong; };
    // Each label near the category that it is most often given to, so that right ones lie on the diagonal.
    std::vector<LabelRow> labels = m_labelRows;
    std::ranges::stable_sort(labels, {}, [&](const LabelRow& label) {
        return std::ranges::max_element(label.marks, {}, total) - label.marks.begin();
    });
    for (const LabelRow& label : labels)
        grid.rows << QStringList{label.label};
    for (int row = 0; row < ruleSet.rowCount(); ++row) {
        if (std::ranges::none_of(labels, [&](const LabelRow& label) { return total(label.marks[row]) > 0; }))
            continue;
        grid.rows[0] << ruleSet.nameOf(ruleSet.categoryAt(row));
        qsizetype line = 0;
        for (const LabelRow& label : labels) {
            const auto [right, wrong] = label.marks[row];
            const QString cell = (right > 0 ? formatCount(right) : QString()) +
                                 (wrong > 0 ? " ✗ " + formatCount(wrong) : QString());
            grid.rows[++line] << (cell.isEmpty() ? "·" : cell.trimmed());
        }
    }
    return grid;
}

} // namespace handlab
