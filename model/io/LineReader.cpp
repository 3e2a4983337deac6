#include "io/LineReader.h"

#include "io/CardText.h"

#include <QIODevice>

namespace handlab {

ByteSource bytesOf(QIODevice& device)
{
    return [&device](char* buffer, qint64 size) { return device.read(buffer, size); };
}

QStringConverter::Encoding encodingOf(QByteArrayView start)
{
    if (const auto marked = QStringConverter::encodingForData(start))
        return *marked;
    if (start.size() >= 2 && (start[0] == 0) != (start[1] == 0))
        return start[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

bool LineReader::refill()
{
    QByteArray bytes(1 << 16, Qt::Uninitialized);
    const qint64 count = m_ended ? 0 : m_source(bytes.data(), bytes.size());
    m_failed = m_failed || count < 0;
    m_ended = count <= 0;
    if (m_ended)
        return false;
    bytes.resize(count);
    if (!m_decoder.isValid())
        m_decoder = QStringDecoder(encodingOf(bytes));
    m_buffer = m_decoder(bytes);
    m_at = 0;
    return true;
}

std::optional<Line> LineReader::nextPhysical()
{
    Line line;
    for (bool complete = false; !complete;) {
        if (m_at == m_buffer.size()) {
            if (refill())
                continue;
            if (line.text.isEmpty())
                return {};
            break;
        }
        const QStringView rest = QStringView(m_buffer).mid(m_at);
        if (std::exchange(m_afterReturn, false) && rest[0] == u'\n') {
            ++m_at;
            continue;
        }
        const auto* const end = std::ranges::find_if(rest, [](QChar c) { return c == u'\n' || c == u'\r'; });
        const qsizetype length = end - rest.begin();
        line.tooLong = line.tooLong || line.text.size() + length > maxLineLength;
        line.text += rest.first(std::min(length, maxLineLength - line.text.size()));
        complete = end != rest.end();
        m_afterReturn = complete && *end == u'\r';
        m_at += length + (complete ? 1 : 0);
    }
    line.number = ++m_number;
    return line;
}

std::optional<Line> LineReader::next()
{
    if (!m_returned.empty()) {
        Line line = std::move(m_returned.front());
        m_returned.pop_front();
        return line;
    }
    // A spreadsheet writes an empty row as its separators alone; old DOS tools end a file with Ctrl+Z.
    const auto isBlank = [](QChar c) { return c.isSpace() || QStringView(u",;\"|\uFEFF\x1A").contains(c); };
    while (std::optional<Line> line = nextPhysical())
        if (line->tooLong || !std::all_of(line->text.cbegin(), line->text.cend(), isBlank))
            return line;
    return {};
}

} // namespace handlab
