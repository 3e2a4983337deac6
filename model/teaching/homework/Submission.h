#pragma once

#include "scene/Choices.h"
#include "teaching/homework/Sandbox.h"

namespace handlab {

/// The terms of an exercise, and how its programs are run.
struct JudgeOptions {
    Notation::Id notation = Notation::Compact;
    bool sorted = false;    ///< Cards come from high to low.
    bool functions = false; ///< A program is a Python file that defines the five group tests.
    bool all = false;       ///< Every hand, and not one of each class.
    double timeout = 5;     ///< Seconds for one answer.
    QString command = {};   ///< With {} for the file; empty for Python and C++.

    bool operator==(const JudgeOptions&) const = default;
};

/// A student's file.
struct Submission {
    QString name;
    QString path;

    bool operator==(const Submission&) const = default;
};

struct FoundSubmissions {
    QList<Submission> programs;
    QStringList ignored; ///< The other files of the folders.
};

/// Those files, and the programs in and below those folders: any file, if `anyKind`. Links are not followed.
Result<FoundSubmissions> findSubmissions(const QStringList& paths, bool anyKind);
/// Whether its name says Python or C++.
bool isProgramFile(const QString& path);

/// Copies the file into the sandbox, builds it there, and returns the command that runs it. A failure has the
/// compiler's words after its first line.
Result<QStringList> prepare(Sandbox& sandbox, const Submission& submission, const JudgeOptions& options);

} // namespace handlab
