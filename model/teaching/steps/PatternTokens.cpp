#include "teaching/steps/PatternTokens.h"

#include "cards/Text.h"

#include <QHash>
#include <QRegularExpression>

namespace handlab {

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
