#include "cards/Names.h"
#include "rules/Vocabulary.h"
#include "steps/RegexMethod.h"

#include <numeric>

namespace handlab {
namespace {

/// Each run from the top down, and last the one with the ace low. With `repeats`, a rank may be there again.
QString runs(bool repeats)
{
    const QString ranks = "AKQJT98765432";
    const auto spelled = [&](const QString& run) {
        return run.split("", Qt::SkipEmptyParts).join(repeats ? "+" : "");
    };
    QStringList branches;
    for (int top = 0; top + Hand::playing <= ranks.size(); ++top)
        branches << spelled(ranks.mid(top, Hand::playing));
    return branches.join('|') + "|A.*" + spelled("5432");
}

} // namespace

PatternSet::PatternSet(bool sorted) : m_sorted(sorted)
{
    const std::array<std::array<QString, 2>, size> texts{{
        {runs(false), runs(false)},
        {R"((.)(?:.*\1){3})", R"((.)\1{3})"},
        {R"(^(?=.*(.).*\1.*\1).*(?!\1)(.).*\2)", R"((.)\1\1.*?(?!\1)(.)\2|(.)\3.*?(?!\3)(.)\4\4)"},
        {R"((.)(?:.*\1){4})", R"((.)\1{4})"},
        {runs(true), runs(true)},
        {R"((.).*\1.*\1)", R"((.)\1\1)"},
        {R"(^(?=.*(.).*\1).*(?!\1)(.).*\2)", R"((.)\1.*?(?!\1)(.)\2)"},
        {R"((.).*\1)", R"((.)\1)"},
        {".", "."},
    }};
    for (int index = 0; index < size; ++index)
        replace(index, texts[index][sorted ? 1 : 0]);
}

Problem PatternSet::replace(int index, const QString& text)
{
    if (text.size() > Condition::maxLength)
        return Error{Text::tr("past the limit of 1,000 characters a pattern"), Condition::maxLength, 1};
    const auto expression = boundedPattern(text);
    if (!expression)
        return expression.error();
    m_texts[index] = text;
    m_expressions[index] = *expression;
    return {};
}

PatternSet::Subject PatternSet::subjectOf(int index)
{
    switch (index) {
    case StraightFlush: return Subject::RanksOfLongestSuit;
    case Flush: return Subject::Suits;
    case Straight: return Subject::SortedRanks;
    default: return Subject::Ranks;
    }
}

std::vector<int> PatternSet::orderFor(int index, const Hand& hand) const
{
    const Subject subject = subjectOf(index);
    std::vector<int> order(hand.size());
    std::iota(order.begin(), order.end(), 0);
    if (subject == Subject::RanksOfLongestSuit) {
        const Suit longest = SuitCounts(hand).longestSuit();
        std::erase_if(order, [&](int position) { return hand[position].suit() != longest; });
    }
    if (m_sorted || subject == Subject::SortedRanks || subject == Subject::RanksOfLongestSuit)
        std::ranges::stable_sort(order, {}, [&](int position) {
            return subject == Subject::Suits ? indexOf(hand[position].suit()) : Hand::sortKey(hand[position]);
        });
    return order;
}

QString PatternSet::subjectFor(int index, const Hand& hand) const
{
    QString subject;
    subject.reserve(hand.size());
    for (const int position : orderFor(index, hand))
        subject +=
            QChar::fromLatin1(subjectOf(index) == Subject::Suits ? "shdc"[indexOf(hand[position].suit())]
                                                                 : hand[position].rank().symbol());
    return subject;
}

QList<PatternToken> explainPattern(const QString& pattern)
{
    static const QRegularExpression piece(
        R"(\(\.\)|\(\?[:=!]|\(\?<[=!]|\\.|\[\^?\]?[^\]]*\]|\{\d*,?\d*\}\??|[*+?]\??|[[:alnum:]]+|.)");
    const QHash<QString, QString> meanings{{".", Text::tr("any one letter")},
                                           {"*", Text::tr("that, any number of times")},
                                           {"*?", Text::tr("that, as few times as will do")},
                                           {"+", Text::tr("that, once or more")},
                                           {"?", Text::tr("that, or nothing")},
                                           {"|", Text::tr("or else")},
                                           {"^", Text::tr("the start")},
                                           {"$", Text::tr("the end")},
                                           {"(?:", Text::tr("a group that keeps nothing")},
                                           {")", Text::tr("the group's end")},
                                           {"(?=", Text::tr("look ahead: this must follow")},
                                           {"(?!", Text::tr("look ahead: this must not follow")},
                                           {"(?<=", Text::tr("look back: this must precede")},
                                           {"(?<!", Text::tr("look back: this must not precede")}};
    QList<PatternToken> tokens;
    int groups = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(pattern)) {
        const QString text = match.captured();
        if (text == "(.)" || text == "(") {
            tokens << PatternToken{text,
                                   (text == "(" ? Text::tr("keep what follows as group %1")
                                                : Text::tr("any letter, kept as group %1"))
                                       .arg(groups + 1),
                                   groups};
            ++groups;
        } else if (const int group = text.startsWith('\\') ? text.mid(1).toInt() : 0; group > 0) {
            tokens << PatternToken{text, Text::tr("the letter of group %1 again").arg(group), group - 1};
        } else if (text.startsWith('{') && text.size() > 2) {
            tokens << PatternToken{
                text, Text::tr("that, %1 times").arg(text.section('}', 0, 0).mid(1).replace(',', u'…'))};
        } else {
            tokens << PatternToken{text, meanings.value(text, text.startsWith('[') || text.startsWith('\\')
                                                                  ? Text::tr("one letter of this kind")
                                                                  : QString())};
        }
    }
    return tokens;
}

} // namespace handlab
