#include "io/hands/HandFile.h"

#include "io/hands/JsonHands.h"
#include "io/hands/LayoutFinder.h"
#include "io/hands/RowReader.h"
#include "io/notation/CardText.h"
#include "io/notation/CardWords.h"
#include "io/text/Cells.h"

namespace handlab {

HandFile::HandFile(ByteSource source, Labels labels, ReadOptions options)
    : m_lines(std::move(source)), m_options(std::move(options)), m_labels(std::move(labels))
{
}

Problem HandFile::open()
{
    if (Problem problem = m_lines.setEncoding(m_options.encoding))
        return problem;
    const Preamble preamble(m_lines, m_labels, m_options.eager);
    if (preamble.rows.isEmpty() && m_lines.failure())
        return m_lines.failure();
    auto layout = findLayout(preamble, m_labels, m_options, m_answers);
    if (!layout)
        return layout.error();
    m_layout = std::move(*layout);
    for (const qint64 line : preamble.headingLines)
        m_layout.headingLines.add(line);
    for (const qint64 line : preamble.commentLines)
        m_layout.commentLines.add(line);
    m_layout.countLine = preamble.countLine;
    m_countGiven = preamble.count;
    return {};
}

std::optional<Line> HandFile::nextLine()
{
    return m_layout.form == FileLayout::Json ? nextJsonObject(m_lines) : nextRow(m_lines, m_layout.separator);
}

std::optional<Result<HandRow>> HandFile::next()
{
    m_badText.clear();
    if (!m_waiting.empty()) {
        HandRow row = std::move(m_waiting.front());
        m_waiting.pop_front();
        return row;
    }
    while (const std::optional<Line> line = nextLine()) {
        std::optional<Result<HandRows>> rows = read(*line);
        if (!rows)
            continue;
        ++m_rows;
        m_hands += *rows ? (*rows)->size() : 1;
        if (*rows) {
            m_waiting.insert(m_waiting.end(), (*rows)->begin() + 1, (*rows)->end());
            return std::move((*rows)->first());
        }
        m_badText = line->text;
        Error error = rows->error();
        error.line = std::max(error.line, line->number);
        return error;
    }
    if (!std::exchange(m_ended, true) && m_lines.failure())
        return *m_lines.failure();
    return {};
}

std::optional<Result<HandRows>> HandFile::read(const Line& line)
{
    const auto skip = [&line](LineList& list) {
        list.add(line.number);
        return std::nullopt;
    };
    if (line.tooLong)
        return Error{Text::tr("over the limit of 4 KiB per line")};
    if (isComment(line.text))
        return skip(m_layout.commentLines);
    if (m_layout.form == FileLayout::Json)
        return readJsonObject(line, m_layout, m_labels, m_options);
    if (repeatsHeader(line.text))
        return skip(m_layout.headingLines);
    Result<HandRows> rows = readRow(line, m_layout, m_labels, m_options);
    // Sums can spell dice, but they spell no cards with suits.
    const bool mayBeSums = !rows || digitsOf(m_labels.ruleSet().deck) != Digits::Number;
    if (mayBeSums && beginsWithTotal(line.text))
        return skip(m_layout.totalLines);
    if (!rows)
        if (auto joined = twoLineRow(line))
            return joined;
    return rows;
}

/// Where files were joined, each one's byte-order mark stands before its header.
bool HandFile::repeatsHeader(QStringView text) const
{
    if (text.startsWith(QChar::ByteOrderMark))
        text = text.sliced(1);
    return text.size() == m_layout.header.size() && text.compare(m_layout.header, Qt::CaseInsensitive) == 0;
}

std::optional<Result<HandRows>> HandFile::twoLineRow(const Line& line)
{
    const Deck& deck = m_labels.ruleSet().deck;
    if (deck.isDice() || !isLineOfRanks(line.text))
        return {};
    QList<Line> taken;
    const std::optional<Line> suits = nextRow(m_lines, {}, &taken);
    if (!suits || !isLineOfSuits(suits->text)) {
        m_lines.putBack(taken);
        return {};
    }
    if (m_layout.form == FileLayout::Free)
        m_layout.form = FileLayout::TwoLines;
    const auto hand = parseHand(line.text + u'\n' + suits->text, deck, m_options.allowRepeats);
    if (hand)
        return HandRows{{line.number, *hand}};
    const bool inSuits = hand.error().position > line.text.size();
    return Error{hand.error().message, inSuits ? -1 : hand.error().position, 0,
                 inSuits ? suits->number : line.number};
}

QStringList HandFile::warnings() const
{
    QStringList warnings;
    if (m_lines.misencoded())
        warnings << m_lines.misencoded()->toString();
    if (m_ended && m_layout.countLine > 0 && m_countGiven != m_rows && m_countGiven != m_hands)
        warnings
            << Error{.message =
                         Text::tr("it counts %1 hands, but the file has %2").arg(m_countGiven).arg(m_hands),
                     .line = m_layout.countLine}
                   .toString();
    return warnings;
}

QList<Alternative> HandFile::alternatives() const
{
    QList<Alternative> alternatives = m_answers;
    if (m_lines.misencoded() && m_options.encoding.isEmpty()) {
        ReadOptions options = m_options;
        options.encoding = "windows-1252";
        alternatives << Alternative{Text::tr("Read it as Excel on Windows writes it"),
                                    "--encoding " + options.encoding, options};
    }
    if (const QList<int> passed = m_layout.columnsThatAre(FileColumn::PassedOver); !passed.isEmpty()) {
        const auto withLabelsIn = [this](const QString& text, QList<int> columns) {
            std::ranges::sort(columns);
            QStringList numbers;
            for (const int column : columns)
                numbers << QString::number(column + 1);
            ReadOptions options = m_options;
            options.labelColumns = numbers.isEmpty() ? "none" : numbers.join(u',');
            return Alternative{text, "--label-columns " + options.labelColumns, options};
        };
        const QList<int> marked = m_layout.columnsThatAre(FileColumn::Labels);
        alternatives << withLabelsIn(Text::tr("Mark the skipped columns"), marked + passed)
                     << withLabelsIn(Text::tr("It holds no answers"), marked);
    }
    return alternatives;
}

} // namespace handlab
