#include "cards/Text.h"

namespace handlab {

QString printable(QString text)
{
    // JSON can spell half a surrogate pair; UTF-8 cannot, so the round trip takes it out.
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    // NOLINTNEXTLINE(modernize-loop-convert): that would copy a shared text even where nothing changes.
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text.at(at);
        if (letter.category() == QChar::Other_Control || letter == QChar::LineSeparator ||
            letter == QChar::ParagraphSeparator || letter.unicode() >= 0xFFFE)
            text[at] = u' ';
    }
    return text;
}

QString printableLines(QString text)
{
    QStringList lines = text.replace("\r\n", "\n").replace('\t', "    ").split('\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join('\n');
}

QString shownName(const QString& name)
{
    return printable(localized(name));
}

} // namespace handlab
