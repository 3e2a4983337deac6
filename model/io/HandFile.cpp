#include "io/HandFile.h"

#include "cards/Names.h"
#include "io/CardText.h"
#include "io/Grid.h"

namespace handlab {

void ErrorList::add(const Error& error, const QString& text)
{
    if (++m_count <= kept)
        m_kept.emplace_back(error.toString(), printable(text.left(80)));
}

QStringList ErrorList::lines(bool withTexts) const
{
    QStringList lines;
    for (const auto& [error, text] : m_kept)
        lines << (withTexts && !text.isEmpty() ? error + "  ·  " + text : error);
    if (m_count > kept)
        lines << Text::tr("and %1 more bad lines").arg(m_count - kept);
    return lines;
}

HandFile::HandFile(ByteSource source, const RuleSet& ruleSet, bool allowRepeats)
    : m_lines(std::move(source)), m_deck(ruleSet.deck), m_allowRepeats(allowRepeats), m_labels(ruleSet)
{
}

Problem HandFile::open(HandFormat format)
{
    const auto layout = detectLayout(m_lines, m_deck, m_labels, format);
    if (!layout)
        return layout.error();
    m_layout = *layout;
    return {};
}

std::optional<Result<HandRow>> HandFile::next()
{
    std::optional<Line> line = m_lines.next();
    m_badText.clear();
    if (!line && m_lines.failed() && !std::exchange(m_toldFailure, true))
        return Error{Text::tr("reading failed before the end of the file")};
    if (!line)
        return {};
    if (line->tooLong)
        return Error{.message = Text::tr("past the limit of 4 KiB a line"), .line = line->number};
    joinQuotedLines(*line);
    Result<HandRow> row = !m_layout.uci.isEmpty() ? uciRow(*line) : textRow(*line);
    if (row)
        return row;
    if (auto joined = twoLineRow(*line))
        return joined;
    m_badText = line->text;
    Error error = row.error();
    error.line = line->number;
    return error;
}

/// A quoted cell may hold line ends. A quote that nothing closes soon is a slip, and swallows no rows.
void HandFile::joinQuotedLines(Line& line)
{
    constexpr qsizetype lookAhead = 8;
    const auto isOpen = [this](const QString& text) {
        bool open = false;
        if (text.contains(u'"'))
            splitCells(text, m_layout.separator, &open);
        return open;
    };
    if (!isOpen(line.text))
        return;
    QList<Line> more;
    QString joined = line.text;
    while (more.size() < lookAhead) {
        std::optional<Line> next = m_lines.next();
        if (!next)
            break;
        more.push_back(*next);
        joined += u'\n' + next->text;
        if (next->text.trimmed().startsWith(u'"') && next->text.count(u'"') % 2 == 0)
            break;
        if (!isOpen(joined)) {
            line.text = joined;
            return;
        }
    }
    m_lines.putBack(more);
}

QString HandFile::noteIn(const Cells& cells) const
{
    QString note;
    for (const int column : m_layout.ignoredColumns)
        if (const QStringView cell = cells.value(column); !cell.isEmpty())
            note.append(QStringView(note.isEmpty() ? u"" : u", ")).append(cell);
    return note.replace(QLatin1String(R"("")"), QLatin1String(R"(")"));
}

Result<HandRow> HandFile::uciRow(const Line& line) const
{
    const Cells cells = splitCells(line.text, m_layout.separator);
    const auto hand = parseUciCells(cells, m_layout.uci);
    if (!hand)
        return hand.error();
    for (const Card card : *hand) {
        if (!m_deck.has(card))
            return Error{whyNotInDeck(m_deck, card)};
        if (!m_allowRepeats && hand->count(card) > 1)
            return Error{Text::tr("%1 is there twice").arg(textOf(card))};
    }
    return HandRow{line.number, *hand, cells.value(m_layout.labelColumn).toString(), noteIn(cells)};
}

Result<HandRow> HandFile::textRow(const Line& line)
{
    // Whatever is no card is blanked, so that an error's column is that of the file.
    QString cards = line.text;
    QString label;
    QString note;
    const auto blank = [&](QStringView cell) {
        if (!cell.isEmpty())
            std::fill_n(cards.begin() + (cell.data() - line.text.data()), cell.size(), u' ');
    };
    if (!m_layout.separator.isNull()) {
        const Cells cells = splitCells(line.text, m_layout.separator);
        note = noteIn(cells);
        for (int column = 0; column < cells.size(); ++column) {
            const QStringView cell = cells[column];
            const bool ignored = m_layout.ignoredColumns.contains(column);
            const bool mayBeName =
                cell.size() > 3 && (m_layout.labelColumn < 0 || m_layout.labelColumn >= cells.size());
            const bool isLabel =
                column == m_layout.labelColumn || (!ignored && mayBeName && m_labels.isName(cell.toString()));
            if (isLabel)
                label = cell.toString();
            if (isLabel || ignored)
                blank(cell);
        }
    }
    const auto hand = parseHand(cards, m_deck, m_allowRepeats);
    if (hand && hand->empty())
        return Error{Text::tr("there are no cards")};
    if (hand)
        return HandRow{line.number, *hand, label, note};

    // "As Ah 7c 4d 2s: Pair": a label may follow the cards with no separator.
    for (qsizetype at = 1; label.isEmpty() && at <= hand.error().position + 6 && at < cards.size(); ++at) {
        const QString rest = cards.mid(at).remove(u'"').trimmed();
        if (cards[at - 1].isLetterOrNumber() || !cards[at].isLetterOrNumber() || !m_labels.isName(rest))
            continue;
        if (const auto before = parseHand(QStringView(cards).first(at), m_deck, m_allowRepeats);
            before && !before->empty())
            return HandRow{line.number, *before, rest, note};
    }
    return hand.error();
}

std::optional<Result<HandRow>> HandFile::twoLineRow(const Line& line)
{
    if (m_deck.isDice() || !isLineOfRanks(line.text))
        return {};
    std::optional<Line> suits = m_lines.next();
    if (!suits)
        return {};
    if (!isLineOfSuits(suits->text)) {
        m_lines.putBack({*suits});
        return {};
    }
    m_sawTwoLineForm = true;
    const auto hand = parseHand(line.text + u'\n' + suits->text, m_deck, m_allowRepeats);
    if (hand)
        return HandRow{line.number, *hand};
    const bool inSuits = hand.error().position > line.text.size();
    return Error{hand.error().message, inSuits ? -1 : hand.error().position, 0,
                 inSuits ? suits->number : line.number};
}

} // namespace handlab
