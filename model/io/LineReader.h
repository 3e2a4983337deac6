#pragma once

#include "cards/Result.h"

#include <QStringDecoder>

#include <deque>
#include <functional>

class QIODevice;

namespace handlab {

/// Fills a buffer with what is at hand, and returns how much: 0 at the end, less than 0 on failure.
using ByteSource = std::function<qint64(char* buffer, qint64 size)>;

ByteSource bytesOf(QIODevice& device);

/// By its byte-order mark; without one, UTF-16 where every other byte is 0, and else UTF-8.
QStringConverter::Encoding encodingOf(QByteArrayView start);

struct Line {
    QString text;
    qint64 number = 0;
    bool tooLong = false; ///< Past the limit of 4 KiB; the text is cut.
};

/// Streams the lines that are not blank, whatever the encoding and the line ends, in constant memory.
class LineReader {
public:
    explicit LineReader(ByteSource source) : m_source(std::move(source)) {}

    std::optional<Line> next();
    /// These lines come again, before any other.
    void putBack(const QList<Line>& lines)
    {
        m_returned.insert(m_returned.begin(), lines.begin(), lines.end());
    }
    bool failed() const { return m_failed; }

private:
    bool refill();
    std::optional<Line> nextPhysical();

    ByteSource m_source;
    QStringDecoder m_decoder;
    QString m_buffer;
    qsizetype m_at = 0;
    qint64 m_number = 0;
    bool m_afterReturn = false;
    bool m_ended = false;
    bool m_failed = false;
    std::deque<Line> m_returned;
};

} // namespace handlab
