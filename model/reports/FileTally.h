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
    /// "25,010 hands; 3 of 25,010 labels are wrong."
    QString summary() const;
    /// A row for each label as the file has it, a column for each true category.
    Grid labelGrid(const RuleSet& ruleSet) const;

    std::map<int, Tables> bySize;
    Count hands = 0;
    Count labelled = 0;
    Count mismatches = 0;
    std::map<QString, std::vector<Count>> byLabel;
    ErrorList errors;
    QString form;
};

} // namespace handlab
