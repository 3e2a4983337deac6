#pragma once

#include <QStringList>

namespace handlab {

// A file may be in any language that we ship, whichever one the program speaks just now.

/// The text, and each translation of it. `source` is one that Text::tr or QT_TRANSLATE_NOOP marks.
QStringList textInEveryLanguage(const char* source);
/// The same for a text that ships in resources/, such as a rule's name.
QStringList contentInEveryLanguage(const QString& source);
/// For a text that is a list of words, separated by spaces.
QStringList wordsInEveryLanguage(const char* source);

} // namespace handlab
