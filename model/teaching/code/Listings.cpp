#include "teaching/code/Listings.h"

#include <QFile>

namespace handlab {
namespace {

QString filledIn(const QString& text, const Snippets::Values& values)
{
    const QStringList parts = text.split(u'«');
    QString result = parts[0];
    for (const QString& part : parts.mid(1))
        result += values.value(part.section(u'»', 0, 0)) + part.section(u'»', 1);
    return result;
}

} // namespace

QString Listing::text() const
{
    QString result;
    for (const ListingLine& line : lines)
        result += line.text + '\n';
    return result;
}

// A line "== name" opens a piece. Each "@tag" at the end of a line names a step.
Snippets::Snippets(CodeLanguage::Id language)
{
    QFile file(language == CodeLanguage::Python ? ":/listings/py.txt" : ":/listings/cpp.txt");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return;
    for (const QString& line : QString::fromUtf8(file.readAll()).trimmed().split('\n')) {
        if (line.startsWith("== "))
            m_pieces.emplace_back(line.mid(3), QStringList());
        else
            m_pieces.last().second << line;
    }
}

ListingLines Snippets::operator()(const QString& name, const Values& values) const
{
    ListingLines lines;
    for (const auto& [piece, texts] : m_pieces)
        for (const QString& text : piece == name ? texts : QStringList()) {
            QStringList parts = text.split(" @");
            for (QString& part : parts)
                part = filledIn(part, values);
            for (const QString& line : parts.takeFirst().split('\n'))
                lines << ListingLine{line, parts};
        }
    return lines;
}

QStringList Snippets::names(const QString& beginning) const
{
    QStringList found;
    for (const auto& piece : m_pieces)
        if (piece.first.startsWith(beginning))
            found << piece.first.mid(beginning.size());
    return found;
}

} // namespace handlab
