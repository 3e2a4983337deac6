#pragma once

#include "support/Support.h"
#include "teaching/homework/Judge.h"

#include <QTemporaryDir>

namespace handlab::test {

/// Marks a program with that name and text.
inline Marks marksOf(const QString& name, const QString& text, const JudgeOptions& options = {},
                     const CompiledRules& rules = standard())
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(name), text.toUtf8());
    return judge(rules, {{name, folder.filePath(name)}}, options)[0];
}

/// All that is said of it, for a failure's message.
inline QByteArray reportOf(const Marks& marks, const RuleSet& ruleSet = builtIn("standard"))
{
    QStringList lines{marks.verdictKey(), marks.remark, marks.errors};
    for (const Mistake& mistake : marks.mistakes)
        lines << textOf(mistake.hands[0]) + ": " + describe(ruleSet, mistake.expected, mistake.got) + ". " +
                     mistake.hint + mistake.got.errors;
    return lines.join('\n').toUtf8();
}

} // namespace handlab::test
