#include "teaching/homework/LabelFinder.h"

#include <QRegularExpression>

namespace handlab {
namespace {

bool isInsideWord(const QString& line, qsizetype at)
{
    return at > 0 && at < line.size() && line[at - 1].isLetterOrNumber() && line[at].isLetterOrNumber();
}

/// The words before the first number, and that number.
QRegularExpressionMatch firstNumberOf(const QString& line)
{
    static const QRegularExpression number(R"(^(\D*)(\d+))");
    return number.match(line);
}

} // namespace

QString withoutEcho(QString line, const QString& hand)
{
    if (line.contains(hand))
        return line.remove(hand).simplified();
    if (!hand.back().isLetter() && !hand.back().isSymbol())
        return line;
    QString rest = line;
    for (const QStringView card : QStringView(hand).tokenize(u' ')) {
        qsizetype at = rest.indexOf(card, 0, Qt::CaseInsensitive);
        while (at >= 0 && (isInsideWord(rest, at) || isInsideWord(rest, at + card.size())))
            at = rest.indexOf(card, at + 1, Qt::CaseInsensitive);
        if (at < 0)
            return line;
        rest.remove(at, card.size());
    }
    return rest.simplified();
}

void LabelFinder::learnPrompt(const QStringList& lines, const TestHand& test)
{
    enum Search : std::uint8_t { RightWords, RightInsideAWord, AnyLabel };
    for (const Search search : {RightWords, RightInsideAWord, AnyLabel})
        for (const QString& numbered : lines) {
            const QString line = afterNumber(numbered);
            for (qsizetype at = 0; at < line.size(); ++at) {
                const QString rest = line.mid(at);
                if (isInsideWord(line, at) != (search == RightInsideAWord))
                    continue;
                if (search == AnyLabel
                        ? m_labels.isName(rest)
                        : (m_labels.isName(rest) || rest.size() == 1) &&
                              claimOf(rest).holdsFor(m_labels.ruleSet(), test.hand, test.category)) {
                    m_prompt = line.left(at).trimmed();
                    return;
                }
            }
        }
}

bool LabelFinder::learnNumbering(const QString& first, const QString& second)
{
    const QRegularExpressionMatch one = firstNumberOf(first);
    const QRegularExpressionMatch two = firstNumberOf(second);
    const int start = one.captured(2).toInt();
    m_isNumbered = one.hasMatch() && one.captured(1) == two.captured(1) && start <= 1 &&
                   two.captured(2).toInt() == start + 1 && one.capturedEnd() < first.size();
    if (m_isNumbered)
        m_prompt.clear();
    return m_isNumbered;
}

std::optional<QString> LabelFinder::labelIn(const QString& line)
{
    static const QRegularExpression promptEnd(R"([:>?=,;|\t)\]]|\s-\s|[.!]\s|\b(?:is|has|have|got|è|hai)\s)");
    if (QString whole = afterNumber(line); isLabel(whole))
        return whole;
    QString rest = afterPrompt(line);
    if (isLabel(rest))
        return rest;
    for (const QRegularExpressionMatch& match : promptEnd.globalMatch(rest))
        if (QString after = rest.mid(match.capturedEnd()).trimmed(); isLabel(after))
            return after;
    // "You got a Pair! Well done!"
    QStringList pieces = rest.split(promptEnd);
    pieces.removeIf([this](const QString& piece) { return !m_labels.isName(piece.trimmed()); });
    return pieces.size() == 1 ? std::optional(pieces[0].trimmed()) : std::nullopt;
}

QString LabelFinder::afterPrompt(const QString& line) const
{
    const QString rest = afterNumber(line);
    return rest.startsWith(m_prompt) ? rest.mid(m_prompt.size()).trimmed() : rest;
}

QString LabelFinder::afterNumber(const QString& line) const
{
    return m_isNumbered ? line.mid(std::max<qsizetype>(firstNumberOf(line).capturedEnd(), 0)).trimmed()
                        : line;
}

} // namespace handlab
