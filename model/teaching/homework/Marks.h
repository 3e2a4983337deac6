#pragma once

#include "io/text/Grid.h"
#include "teaching/homework/Examinee.h"

namespace handlab {

/// The hands of one category that a program failed in one way.
struct Mistake {
    Category expected;
    Answer got;
    std::vector<Hand> hands = {}; ///< The simplest first.
    QString hint = {};            ///< True of them all, or empty.
    QString kind = {};            ///< A few words for it, the same for every program that has that hint.
};

/// How one program did.
struct Marks {
    /// The first that applies.
    enum Verdict : std::uint8_t { NoBuild, Timeout, Crash, Wrong, Right };

    QString program;
    Verdict verdict = NoBuild;
    Count tried = 0;
    Count wrong = 0;
    Count untried = 0; ///< Left out after too many crashes or hangs.
    /// The mean over the categories of the share of their hands that it got right.
    double score = 0;
    bool readsMany = false;
    std::vector<Mistake> mistakes = {};
    QString remark = {}; ///< About the program as a whole.
    QString errors = {}; ///< Of its build, or of its end.

    /// "no-build", "timeout", "crash", "wrong" or "right".
    QString verdictKey() const;
    QString verdictName() const;
    /// In whole percent, rounded down: only a program that fails no hand has 100.
    QString scoreText() const;
};

// For a spreadsheet.
Grid marksHeader();
QStringList marksRow(const RuleSet& ruleSet, const Marks& marks);

/// A mistake that some programs of a class have in common.
struct SharedMistake {
    QString words;
    int programs = 0;
    Hand example;
    Category expected;
    QString got;
};

/// The commonest first. They name no program.
std::vector<SharedMistake> sharedMistakes(const RuleSet& ruleSet, const std::vector<Marks>& marks);

/// "Straight, but it says High Card"; "Pair, but it crashed".
QString describe(const RuleSet& ruleSet, Category expected, const Answer& got);

} // namespace handlab
