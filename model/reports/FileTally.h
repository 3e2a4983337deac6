#pragma once

#include "io/HandFile.h"
#include "reports/TableReports.h"

#include <map>

namespace handlab {

/// A file of hands, counted in constant memory.
struct FileTally {
    struct Entry {
        const HandRow& row;
        Category category;
        bool wrong; ///< It has a label, and that is not right.
    };
    struct Tables {
        CategoryTable observed;
        CategoryTable exact;
    };

    /// Reads the file, which is open, to its end. `visit` sees each good row.
    FileTally(const CompiledRules& rules, HandFile& file, const std::function<void(const Entry&)>& visit);

    /// The size that most hands have; 0 where there are none.
    int commonestSize() const;
    /// "Hands: 25,010. Wrong labels: 3 of 25,010."
    QString summary() const;
    /// A row for each label, and a column for each true category. A ✗ stands before the count of wrong ones.
    Grid labelGrid(const RuleSet& ruleSet) const;

    std::map<int, Tables> bySize;
    Count hands = 0;
    Count labelled = 0;
    Count mismatches = 0;
    ErrorList errors;
    QString form;

private:
    struct Marks {
        Count right = 0;
        Count wrong = 0;
    };
    /// A label in its first spelling, and its marks for each true category.
    struct LabelRow {
        QString label;
        std::vector<Marks> marks;
    };

    LabelRow& rowOf(const QString& label, const RuleSet& ruleSet);

    std::vector<LabelRow> m_labelRows;
    QHash<QString, std::size_t> m_rowOfSpelling;
};

} // namespace handlab
