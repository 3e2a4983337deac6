#pragma once

#include "cli/Commands.h"
#include "io/HandFile.h"

namespace handlab::cli {

// What the options name: rule sets, cards and files. A fault is thrown as an Error.

/// The value, or else throws its error behind `subject`: "--given, column 4: …".
template <class T>
T require(Result<T> result, const QString& subject = {})
{
    if (result)
        return std::move(*result);
    const Error& error = result.error();
    throw Error{subject.isEmpty() ? error.toString()
                                  : subject + (error.position >= 0 ? ", " : ": ") + error.toString()};
}

void require(const Problem& problem);

/// Warns of the keys that it does not know.
RuleSet loadRules(const QString& nameOrPath);

CardSet deadCards(const Options& options, const Deck& deck);

/// A file, or standard input for an empty path or "-".
ByteSource openInput(const QString& path);

QString inputName(const QString& path);

/// Prints the errors behind the file's name, and gives the status that they call for.
Status report(const ErrorList& errors, const QString& path);

/// Opens the file with the `--format` of the options.
void open(HandFile& file, const Options& options, const QString& path);

} // namespace handlab::cli
