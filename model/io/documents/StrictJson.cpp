#include "io/documents/StrictJson.h"

#include <QHash>

#include <rapidjson/reader.h>

namespace handlab {
namespace {

/// Stands in for a byte that the strict parser refused. UTF-8 never has it.
constexpr char struckOut = '\xFF';
/// Each fault costs another pass, so a large file that is full of them is not read to its end.
constexpr std::size_t mostBytesRead = 64 << 20;

class Lines {
public:
    explicit Lines(const QByteArray& text)
    {
        for (qsizetype at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            m_ends.push_back(at);
    }

    qint64 at(std::size_t offset) const
    {
        return std::ranges::lower_bound(m_ends, offset) - m_ends.begin() + 1;
    }

private:
    std::vector<std::size_t> m_ends;
};

/// One pass of RapidJSON's parser, which gives the handler's functions their names.
class Pass : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Pass> {
public:
    Pass(QByteArray text, const Lines& lines, const JsonPath& wanted)
        : m_text(std::move(text)), m_stream(m_text.data()), m_lines(lines), m_wanted(wanted)
    {
    }

    rapidjson::ParseResult run()
    {
        return rapidjson::Reader().Parse<rapidjson::kParseInsituFlag>(m_stream, *this);
    }

    // NOLINTBEGIN(readability-identifier-naming)
    bool Default() { return startValue(); }
    bool StartObject() { return open(QString()); }
    bool StartArray() { return open(-1); }
    bool EndObject(rapidjson::SizeType) { return close(); }
    bool EndArray(rapidjson::SizeType) { return close(); }
    bool Key(const char* bytes, rapidjson::SizeType size, bool)
    {
        const QString key = QString::fromUtf8(QByteArray(bytes, size).replace(struckOut, ""));
        if (const qint64 earlier = std::exchange(m_keyLines.back()[key], line()); earlier > 0)
            reading.warnings << Error{
                .message = Text::tr("the key “%1” is on line %2 already; only the last one counts")
                               .arg(key, QString::number(earlier)),
                .line = line()};
        return moveTo(key);
    }
    // NOLINTEND(readability-identifier-naming)

    StrictReading reading;

private:
    qint64 line() { return m_lines.at(m_stream.Tell()); }

    bool moveTo(const QVariant& step)
    {
        m_here.last() = step;
        if (m_here.size() <= m_wanted.size() && std::equal(m_here.cbegin(), m_here.cend(), m_wanted.cbegin()))
            reading.line = line();
        return true;
    }

    bool startValue()
    {
        const bool inArray = !m_here.isEmpty() && m_here.last().typeId() == QMetaType::Int;
        return !inArray || moveTo(m_here.last().toInt() + 1);
    }

    bool open(const QVariant& beforeFirst)
    {
        startValue();
        m_here << beforeFirst;
        m_keyLines.emplace_back();
        return true;
    }

    bool close()
    {
        m_here.removeLast();
        m_keyLines.pop_back();
        return true;
    }

    QByteArray m_text;
    rapidjson::InsituStringStream m_stream;
    const Lines& m_lines;
    const JsonPath& m_wanted;
    JsonPath m_here;
    std::vector<QHash<QString, qint64>> m_keyLines;
};

QString unknownEscape(const QByteArray& rest)
{
    return Text::tr("\\%1 is not a JSON escape, so its backslash is dropped; write \\\\%1 to keep it")
        .arg(QString::fromUtf8(rest).left(1));
}

} // namespace

StrictReading readStrictly(const QString& text, const JsonPath& wanted)
{
    QByteArray bytes = text.toUtf8();
    const Lines lines(bytes);
    QList<Error> faults;
    for (std::size_t bytesRead = 0;; bytesRead += bytes.size()) {
        Pass pass(bytes, lines, wanted);
        const rapidjson::ParseResult result = pass.run();
        if (result.IsError()) {
            const auto at = static_cast<qsizetype>(result.Offset());
            const QByteArray fault = bytes.mid(at, 5);
            // A raw control character and half a surrogate pair are read as written, and need no warning.
            const bool isEscape = fault.startsWith('\\');
            const bool isControl = !fault.isEmpty() && static_cast<unsigned char>(fault[0]) < ' ';
            if (isEscape && result.Code() == rapidjson::kParseErrorStringEscapeInvalid)
                faults << Error{.message = unknownEscape(fault.mid(1)), .line = lines.at(at)};
            if ((isEscape || isControl) && bytesRead < mostBytesRead) {
                bytes[at] = struckOut;
                continue;
            }
            faults << Error{.message =
                                Text::tr("this is not strict JSON, and the rest of the file is not checked"),
                            .line = lines.at(at)};
        }
        pass.reading.warnings += faults;
        std::ranges::stable_sort(pass.reading.warnings, {}, &Error::line);
        return pass.reading;
    }
}

} // namespace handlab
