#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace handlab {

/// The one translation context of all C++ text.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Text that ships in resources/ (rule names, lessons), in the user's language. Other text comes back as it
/// is.
inline QString localized(const QString& text)
{
    return QCoreApplication::translate("Resources", text.toUtf8().constData());
}

/// Control characters as spaces, so that a user's text stays on its line, cannot steer a terminal, and is
/// valid in XML.
QString printable(QString text);

/// The same for text that keeps its line breaks. A tab becomes four spaces.
QString printableLines(QString text);

/// The name or title of something, as people see it: `localized`, and on one line.
QString shownName(const QString& name);

/// "a", "a and b", "a, b and c".
inline QString joinWithAnd(QStringList words)
{
    if (words.size() < 2)
        return words.value(0);
    const QString last = words.takeLast();
    return Text::tr("%1 and %2").arg(words.join(", "), last);
}

inline QString capitalized(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace handlab
