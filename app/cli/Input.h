#pragma once

#include "cli/Commands.h"
#include "io/hands/HandFile.h"
#include "io/text/ErrorList.h"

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

/// `held` are the cards that hands hold, so that a dead joker is the deck's other one.
CardSet deadCards(const Options& options, const Deck& deck, CardSet held);

/// A file, or standard input for an empty path or "-".
ByteSource openInput(const QString& path);

QString inputName(const QString& path);

/// Prints the errors behind the file's name, and gives the status that they call for.
Status report(const ErrorList& errors, const QString& path);

ReadOptions readOptions(const Options& options);

/// Where the file is ambiguous, the error names the flags that settle it.
void open(HandFile& file, const QString& path);

/// Prints the file's warnings, and the flags that would mend them.
void warnAbout(const HandFile& file, const QString& path, bool marksLabels);

} // namespace handlab::cli
