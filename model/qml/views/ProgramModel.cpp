#include "qml/views/ProgramModel.h"

#include "io/text/Files.h"

#include <QRegularExpression>

namespace handlab {

QList<TokenItem> colouredCode(const QString& line)
{
    // Each group is a tone of the theme's series: keywords, numbers, text, comments.
    static const QRegularExpression piece(
        R"re((\b(?:and|assert|auto|bool|char|const|def|else|enum|[Ff]alse|for|if|import|in|int|is|long|None|not|or|)re"
        R"re(return|static|struct|[Tt]rue|using|while)\b|#include\b)|(\b\d+\b)|(\b[rR]"[^"]*"|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|)re"
        R"re((#.*|(?:^\s*|(?<=  ))//.*))re");
    QList<TokenItem> tokens;
    int done = 0;
    const auto add = [&](qsizetype end, int tone) {
        if (end > done)
            tokens << TokenItem{line.mid(done, end - done), done, tone};
        done = static_cast<int>(end);
    };
    for (const QRegularExpressionMatch& match : piece.globalMatch(line)) {
        add(match.capturedStart(), -1);
        add(match.capturedEnd(), match.lastCapturedIndex() - 1);
    }
    add(line.size(), -1);
    return tokens;
}

void ProgramModel::set(const Listing& listing, CodeLanguage::Id language, const QString& currentTag,
                       const QStringList& struck)
{
    m_language = language;
    m_refusal = listing.refusal ? capitalized(listing.refusal->message) + '.' : QString();
    m_current = -1;
    m_longestLine = 1;
    QList<ListingItem> rows;
    for (const ListingLine& line : listing.lines) {
        const ListingItem before = m_lines.rows().value(rows.size());
        const bool isCurrent = line.tags.contains(currentTag);
        m_current = isCurrent && m_current < 0 ? static_cast<int>(rows.size()) : m_current;
        m_longestLine = std::max(m_longestLine, static_cast<int>(line.text.size()));
        rows << ListingItem{line.text, before.text == line.text ? before.tokens : colouredCode(line.text),
                            isCurrent, struck.contains(line.tags.value(0))};
    }
    m_lines.set(rows);
    emit changed();
}

QString ProgramModel::text() const
{
    QString result;
    for (const ListingItem& line : m_lines.rows())
        result += line.struck ? QString() : line.text + '\n';
    return result;
}

QString ProgramModel::save(const QString& path) const
{
    const Problem problem = writeAtomically(path, text().toUtf8());
    return problem ? problem->toString() : Text::tr("Saved %1").arg(path);
}

} // namespace handlab
