#include "teaching/code/PatternTokens.h"

#include "language/BoundedPattern.h"

#include <QHash>
#include <QSet>

namespace handlab {
namespace {

using Piece = PatternToken;

class PatternReader {
public:
    QList<Piece> read(const QString& pattern)
    {
        static const QRegularExpression piece(
            R"(\((?:\?P?<(?<name>\w+)>)?(?<one>\.\))|\(\?P?<(?<name2>\w+)>|\(\?P=(?<again>\w+)\)|\\k<(?<again2>\w+)>|)"
            R"(\\(?<number>[1-9])(?!\d)|\(\?<?[=!]|\(\?:|\((?![?*])|\\[dDwWsSbB\W]|\[\^?(?:[^\]\[\\]|\\[dDwWsS\W])+\]|)"
            R"((?:\{\d+,?\d*\}|[*+?])\??(?![+*?{])|[^\\()\[\]{}*+?|.^$]+(?![*+?{])|[^\\(\[\]{}*+?])");
        QList<Piece> pieces;
        for (qsizetype at = 0; at < pattern.size(); at += pieces.last().text.size()) {
            const auto match = piece.match(pattern, at, QRegularExpression::NormalMatch,
                                           QRegularExpression::AnchorAtOffsetMatchOption);
            const std::optional<Piece> known = match.hasMatch() ? explain(match) : std::nullopt;
            pieces << known.value_or(
                Piece{pattern.mid(at), Text::tr("Handlab runs this, but cannot explain it"), Piece::Unknown});
        }
        return pieces;
    }

private:
    std::optional<Piece> explain(const QRegularExpressionMatch& match)
    {
        const QString text = match.captured();
        if (text == "(" || match.hasCaptured(u"one") || match.hasCaptured(u"name2")) {
            m_names << match.captured("name") + match.captured("name2");
            const bool isOne = match.hasCaptured(u"one");
            return Piece{
                text,
                (isOne ? Text::tr("any letter, kept as group %1") : Text::tr("keep what follows as group %1"))
                    .arg(m_names.size()),
                isOne ? Piece::KeptLetter : Piece::Keep, static_cast<int>(m_names.size()) - 1};
        }
        if (const QString name = match.captured("again") + match.captured("again2");
            !name.isEmpty() || match.hasCaptured(u"number")) {
            const int group = name.isEmpty() ? match.captured("number").toInt()
                                             : static_cast<int>(m_names.indexOf(name)) + 1;
            if (group < 1 || group > m_names.size())
                return {};
            return Piece{text, Text::tr("what group %1 kept, again").arg(group), Piece::Reference, group - 1};
        }
        if (text.startsWith('{'))
            return Piece{text,
                         Text::tr("that, %1 times").arg(text.section('}', 0, 0).mid(1).replace(',', u'…')),
                         Piece::Repeat};
        const QHash<QString, std::pair<QString, Piece::Kind>> signs{
            {".", {Text::tr("any one letter"), Piece::Letters}},
            {"*", {Text::tr("that, any number of times"), Piece::Repeat}},
            {"*?", {Text::tr("that, as few times as will do"), Piece::Repeat}},
            {"+", {Text::tr("that, once or more"), Piece::Repeat}},
            {"+?", {Text::tr("that, once or more"), Piece::Repeat}},
            {"?", {Text::tr("that, or nothing"), Piece::Repeat}},
            {"??", {Text::tr("that, or nothing"), Piece::Repeat}},
            {"|", {Text::tr("or else"), Piece::Or}},
            {"^", {Text::tr("the start"), Piece::Letters}},
            {"$", {Text::tr("the end"), Piece::Letters}},
            {"\\b", {Text::tr("the start or the end"), Piece::Letters}},
            {"\\B", {Text::tr("between two letters"), Piece::Letters}},
            {"(?:", {Text::tr("a group that keeps nothing"), Piece::Open}},
            {")", {Text::tr("the group's end"), Piece::Close}},
            {"(?=", {Text::tr("look ahead: this must follow"), Piece::Ahead}},
            {"(?!", {Text::tr("look ahead: this must not follow"), Piece::Ahead}},
            {"(?<=", {Text::tr("look back: this must precede"), Piece::Behind}},
            {"(?<!", {Text::tr("look back: this must not precede"), Piece::Behind}}};
        const bool isClass = text.startsWith('[') || (text.startsWith('\\') && text[1].isLetter());
        const auto [meaning, kind] =
            signs.value(text, {isClass ? Text::tr("one letter of this kind") : QString(), Piece::Letters});
        return Piece{text, meaning, kind};
    }

    QStringList m_names; ///< Of each group; empty for most.
};

/// A pattern that matches as the pieces do, and also tells where each back-reference has ended: it is
/// followed by an empty group for each length of text, which is set if the match has come that far.
struct Probed {
    Probed(const QList<Piece>& pieces, int length)
    {
        int groups = 0;
        for (const Piece& piece : pieces) {
            if (piece.kind == Piece::Keep || piece.kind == Piece::KeptLetter)
                numbers << ++groups;
            if (piece.kind != Piece::Reference) {
                pattern += piece.text;
                continue;
            }
            pattern += QString("(?:\\g{%1}(?>").arg(numbers[piece.tone]);
            for (int end = 1; end <= length; ++end) {
                pattern += QString("(?<=^.{%1})()|").arg(end);
                probes << std::array{++groups, end, piece.tone};
            }
            pattern += "))";
        }
    }

    QString pattern;
    QList<int> numbers;               ///< What each of the pattern's own groups has become.
    QList<std::array<int, 3>> probes; ///< Its number, the end that it stands for, and the group repeated.
};

/// Follows which groups are sure to have matched: C++ and Handlab disagree about a reference to any other.
class PortabilityCheck {
public:
    explicit PortabilityCheck(CodeLanguage::Id language) : m_isCpp(language == CodeLanguage::Cpp) {}

    /// What is wrong with the piece, if anything.
    QString faultOf(const Piece& piece)
    {
        const bool isNamed = (piece.kind == Piece::Keep || piece.kind == Piece::KeptLetter ||
                              piece.kind == Piece::Reference) &&
                             piece.text.contains(QRegularExpression("[<=]"));
        if (piece.kind == Piece::Unknown)
            return Text::tr("a feature that Handlab does not know");
        if (isNamed && (m_isCpp || !piece.text.startsWith("(?P")))
            return Text::tr("a named group");
        if (piece.kind == Piece::Behind && m_isCpp)
            return Text::tr("a look back");
        const auto isIn = [this](Piece::Kind kind) {
            return std::ranges::count(m_open, kind, &Level::kind) > 0;
        };
        if (isIn(Piece::Behind) && piece.kind != Piece::Letters && piece.kind != Piece::Close)
            return Text::tr("a look back at more than plain letters");
        if (piece.kind == Piece::Reference && m_isCpp && m_lookAheadFrom > 0 && isIn(Piece::Ahead))
            return Text::tr("a back-reference in a look ahead that follows a group");
        if (piece.kind == Piece::Reference && !m_sure.contains(piece.tone) &&
            (m_isCpp || std::ranges::count(m_open, piece.tone, &Level::group) > 0))
            return Text::tr("a back-reference to a group that may not have matched");
        if (piece.kind == Piece::Repeat && !m_canRepeat)
            return Text::tr("a repeat of something that is not a letter");
        follow(piece);
        return {};
    }

private:
    struct Level {
        Piece::Kind kind = Piece::Open;
        int group = -1;
        QSet<int> sureBefore = {};
        bool isUnsure = false;
    };

    void follow(const Piece& piece)
    {
        static const QRegularExpression mayBeNone(R"(^(\*|\?|\{0))");
        static const QRegularExpression anchor(R"(^(\^|\$|\\[bB])$)");
        QSet<int> before = m_sure;
        m_canRepeat = piece.kind != Piece::Letters || !piece.text.contains(anchor);
        if (piece.kind == Piece::Repeat && piece.text.contains(mayBeNone))
            m_sure = m_sureBeforeLast;
        if (piece.kind == Piece::Ahead)
            m_lookAheadFrom = m_groups;
        if (piece.kind == Piece::KeptLetter)
            m_sure << piece.tone;
        if (piece.kind >= Piece::Keep && piece.kind <= Piece::Behind)
            m_open.push_back({piece.kind, piece.tone, m_sure, piece.text.endsWith('!')});
        m_groups += piece.kind == Piece::KeptLetter || piece.kind == Piece::Keep ? 1 : 0;
        if (piece.kind == Piece::Or) {
            m_sure = m_open.back().sureBefore;
            m_open.back().isUnsure = true;
        }
        if (piece.kind == Piece::Close && m_open.size() > 1) {
            const Level level = m_open.back();
            m_open.pop_back();
            before = level.sureBefore;
            m_sure = level.isUnsure || level.kind == Piece::Ahead ? before : m_sure;
            m_sure << level.group;
            m_canRepeat = level.kind != Piece::Ahead && level.kind != Piece::Behind;
        }
        m_sureBeforeLast = before;
    }

    bool m_isCpp;
    std::vector<Level> m_open = std::vector<Level>(1);
    QSet<int> m_sure;
    QSet<int> m_sureBeforeLast;
    int m_groups = 0;
    int m_lookAheadFrom = 0; ///< libc++ numbers the groups of a look ahead from 1 again.
    bool m_canRepeat = false;
};

} // namespace

QList<PatternToken> explainPattern(const QString& pattern)
{
    return PatternReader().read(pattern);
}

QList<LetterRole> rolesInMatch(const QString& pattern, const QString& text)
{
    const QList<Piece> pieces = explainPattern(pattern);
    const bool isKnown = pieces.isEmpty() || pieces.last().kind != Piece::Unknown;
    const Probed probed(isKnown ? pieces : QList<Piece>(), static_cast<int>(text.size()));
    const auto expression = boundedPattern(isKnown ? probed.pattern : pattern);
    const QRegularExpressionMatch match = expression ? expression->match(text) : QRegularExpressionMatch();
    QList<LetterRole> roles(text.size());
    if (!match.hasMatch())
        return roles;
    const auto mark = [&roles](qsizetype start, qsizetype end, const LetterRole& role) {
        for (qsizetype at = std::max<qsizetype>(start, 0); at < end; ++at)
            roles[at] = role;
    };
    const int groups = isKnown ? static_cast<int>(probed.numbers.size()) : expression->captureCount();
    const auto numberOf = [&](int group) { return isKnown ? probed.numbers[group] : group + 1; };
    if (groups == 0)
        mark(match.capturedStart(), match.capturedEnd(), {0});
    // An inner group comes after the one around it, and so has the last word.
    for (int group = 0; group < groups; ++group) {
        const bool isOne = std::ranges::any_of(pieces, [group](const Piece& piece) {
            return piece.kind == Piece::KeptLetter && piece.tone == group;
        });
        mark(match.capturedStart(numberOf(group)), match.capturedEnd(numberOf(group)),
             {group, isOne ? "(.)" : Text::tr("group %1").arg(group + 1)});
    }
    for (const auto& [number, end, group] : probed.probes)
        if (match.hasCaptured(number))
            mark(end - match.capturedLength(numberOf(group)), end, {group, QString("\\%1").arg(group + 1)});
    return roles;
}

Problem checkPortable(const QString& pattern, CodeLanguage::Id language)
{
    PortabilityCheck check(language);
    for (const Piece& piece : explainPattern(pattern))
        if (const QString fault = check.faultOf(piece); !fault.isEmpty())
            return Error{
                Text::tr("the pattern %1 has %2 at %3, which cannot be written in %4")
                    .arg(pattern, fault, piece.text, language == CodeLanguage::Cpp ? "C++" : "Python")};
    return {};
}

} // namespace handlab
