#include "teaching/homework/Examinee.h"

#include "cards/Names.h"
#include "io/notation/ExerciseNotation.h"
#include "rules/Kind.h"
#include "teaching/code/Programs.h"

namespace handlab {
namespace {

constexpr qsizetype longestAnswer = 60;
constexpr qsizetype longestLine = 400;
/// In the order in which they are tried.
constexpr std::array groupTests{Kind::Four, Kind::FullHouse, Kind::Three, Kind::TwoPair, Kind::Pair};

/// A program that was cut short may not have finished its last line.
QStringList linesOf(const Outcome& outcome)
{
    static const QRegularExpression colour("\x1b\\[[0-9;]*m");
    QString text = outcome.ending == Outcome::Ended
                       ? outcome.output
                       : outcome.output.left(outcome.output.lastIndexOf('\n') + 1);
    if (text.contains(u'\x1b'))
        text.remove(colour);
    QStringList lines;
    for (const QStringView line : QStringView(text).tokenize(u'\n'))
        if (!line.trimmed().isEmpty())
            lines << line.trimmed().right(longestLine).toString();
    return lines;
}

/// How many of the group tests a hand reaches.
int reachOf(const TestHand& test)
{
    const auto* const own = std::ranges::find(groupTests, static_cast<Kind>(test.category.value_or(0)));
    return static_cast<int>(std::min(own + 1, groupTests.end()) - groupTests.begin());
}

Answer failure(const Outcome& outcome)
{
    return {.ending = outcome.ending, .text = outcome.cause, .errors = outcome.errors};
}

} // namespace

Examinee::Examinee(const Sandbox& sandbox, QStringList command, const RuleSet& ruleSet, JudgeOptions options)
    : m_sandbox(sandbox), m_command(std::move(command)), m_ruleSet(ruleSet), m_options(std::move(options)),
      m_labels(ruleSet)
{
}

QString Examinee::textOf(const Hand& hand) const
{
    return writtenIn(m_options.notation, m_options.sorted ? hand.sorted() : hand);
}

Outcome Examinee::run(std::span<const TestHand> tests) const
{
    constexpr double handsInATimeout = 1000;
    constexpr qsizetype bytesForAHand = 1000;
    QString input;
    for (const TestHand& test : tests)
        input +=
            (m_options.functions ? QString::number(reachOf(test)) + ' ' + textOf(test.hand).replace('\n', '/')
                                 : textOf(test.hand)) +
            '\n';
    const qsizetype count = std::ssize(tests);
    const bool neverEnds = m_afterLastHand.ending >= Outcome::Hung;
    return m_sandbox.run(
        m_command, input.toUtf8(),
        {m_options.timeout, m_options.timeout * (1 + static_cast<double>(count - 1) / handsInATimeout),
         bytesForAHand * (count + 64), neverEnds ? m_first + (count - 1) * m_stride + 1 : 0});
}

std::optional<QString> Examinee::labelIn(const QString& line, const TestHand& test)
{
    static const QRegularExpression promptEnd(R"([:>?=,;\t)\]]|\s-\s|[.!]\s|\b(?:is|has|have|got|è|hai)\s)");
    if (m_labels.isName(line) || m_ruleSet.find(line))
        return line;
    QString rest = line;
    for (const QString& start : {m_prompt, textOf(test.hand)})
        if (rest.startsWith(start))
            rest = rest.mid(start.size()).trimmed();
    if (m_labels.isName(rest))
        return rest;
    for (const QRegularExpressionMatch& match : promptEnd.globalMatch(rest))
        if (const QString after = rest.mid(match.capturedEnd()).trimmed();
            m_labels.isName(after) || m_ruleSet.find(after))
            return after;
    return {};
}

Answer Examinee::answerOf(const QString& label, const TestHand& test)
{
    const Claim claim = m_labels.claimOf(label);
    const bool isRight = claim.holdsFor(m_ruleSet, test.hand, test.category);
    // A right name with wrong details is not a category that the hand has.
    const bool isKnown = claim.known && (isRight || claim.category != test.category);
    return {Outcome::Ended, isRight, isKnown, claim.category,
            isKnown ? m_ruleSet.keyOf(claim.category) : printable(label.left(longestAnswer))};
}

Answer Examinee::answerOfFunctions(const QString& line, const TestHand& test) const
{
    const int last = reachOf(test) - 1;
    if (line.startsWith('-')) {
        const bool isDue = indexOf(groupTests[last]) == test.category && m_defined.value(last) == "1";
        return {.isRight = !isDue, .text = Text::tr("%1 is false").arg(functionName(groupTests[last]))};
    }
    const Kind kind = groupTests[std::clamp(line.left(1).toInt(), 0, last)];
    const QString returned = line.mid(2).toUpper();
    const FrequencyTable frequency(test.hand);
    for (const Rank rank : m_ruleSet.deck.ranks())
        if ((returned == symbolOf(rank) || returned == QString::number(rank.height())) &&
            indexOf(kind) == test.category && frequency[rank] < 2)
            return {.text = Text::tr("%1 returns another rank").arg(functionName(kind))};
    return {Outcome::Ended, indexOf(kind) == test.category, true, indexOf(kind),
            m_ruleSet.keyOf(indexOf(kind))};
}

Answer Examinee::answerIn(const QString& line, const TestHand& test)
{
    if (m_options.functions)
        return answerOfFunctions(line, test);
    return answerOf(
        labelIn(line, test).value_or(line.startsWith(m_prompt) ? line.mid(m_prompt.size()).trimmed() : line),
        test);
}

/// Whatever stands before the answer to a plain hand is a prompt, even with no colon. The right answer is
/// looked for first, and then any category's name.
void Examinee::learnPrompt(const QStringList& lines, const TestHand& test)
{
    for (const bool mustBeRight : {true, false}) {
        bool found = false;
        for (const QString& line : lines)
            for (qsizetype at = 0; at < line.size() && m_prompt.isEmpty(); ++at) {
                const QString rest = line.mid(at);
                if (mustBeRight ? (m_labels.isName(rest) || rest.size() == 1) &&
                                      m_labels.claimOf(rest).holdsFor(m_ruleSet, test.hand, test.category)
                                : (at == 0 || line[at - 1].isSpace()) && m_labels.isName(rest)) {
                    m_prompt = line.left(at);
                    found = true;
                    break;
                }
            }
        if (found)
            return;
    }
}

Problem Examinee::meet(const std::array<TestHand, 2>& hands)
{
    if (m_options.functions) {
        const Outcome loaded = m_sandbox.run(m_command, {}, {m_options.timeout, m_options.timeout});
        m_defined = loaded.output.simplified().split(' ');
        m_readsMany = true;
        m_first = 1;
        if (loaded.ending == Outcome::Ended && !m_defined.contains("1"))
            return Error{Text::tr("it defines none of is_four_of_kind, is_full_house, is_three_of_kind, "
                                  "is_two_pairs and is_pair")};
        return {};
    }
    const Outcome first = run(std::span(hands).first(1));
    QStringList once = linesOf(first);
    if (once.isEmpty())
        return {};
    learnPrompt(once.mid(0, 20), hands[0]);
    const auto isLabel = [&](const QString& line) { return labelIn(line, hands[0]).has_value(); };
    // A menu may name categories too, so the last such line counts; but one that loops goes on answering.
    const auto answer = first.ending == Outcome::Flooded
                            ? std::ranges::find_if(once, isLabel) + 1
                            : std::find_if(once.rbegin(), once.rend(), isLabel).base();
    const bool hasLabel = std::ranges::any_of(once, isLabel);
    if (!hasLabel && first.ending != Outcome::Ended)
        return {};
    m_first = hasLabel ? answer - once.begin() - 1 : once.size() - 1;
    m_afterLastHand = first;
    if (first.ending >= Outcome::Hung)
        return {};
    m_trailing = once.size() - m_first - 1;

    const Outcome second = run(hands);
    m_stride = linesOf(second).size() - once.size();
    m_readsMany = m_stride > 0;
    m_stride = std::max<qsizetype>(m_stride, 1);
    // One that fails on the second hand alone too may well read many.
    if (!m_readsMany && second.ending != Outcome::Ended && linesOf(second).size() > m_first)
        m_readsMany = ask(hands[1]).ending != Outcome::Ended;
    return {};
}

Answer Examinee::ask(const TestHand& test)
{
    const Outcome outcome = run({&test, 1});
    QStringList lines = linesOf(outcome);
    if (m_options.functions)
        return lines.size() > 1 ? answerIn(lines[1], test)
                                : failure(outcome.ending == Outcome::Ended
                                              ? Outcome{Outcome::Failed,
                                                        {},
                                                        outcome.errors,
                                                        Text::tr("it ended with status %1").arg(0)}
                                              : outcome);
    if (m_afterLastHand.ending >= Outcome::Hung)
        lines = lines.mid(0, m_first + 1);
    std::vector<Answer> answers;
    for (const QString& line : lines.mid(std::min(m_first, std::max<qsizetype>(lines.size() - 1, 0)), 20))
        if (const auto label = labelIn(line, test))
            if (const Answer answer = answerOf(*label, test);
                std::ranges::count(answers, answer.text, &Answer::text) == 0)
                answers.push_back(answer);
    if (outcome.ending != Outcome::Ended && (answers.empty() || outcome.ending != m_afterLastHand.ending))
        return failure(outcome);
    if (answers.size() == 1)
        return answers[0];
    QStringList texts;
    for (const Answer& answer : answers)
        texts << answer.text;
    if (!texts.isEmpty())
        return {.text = texts.join(" + ")};
    const bool isSilent =
        lines.size() <= m_first + m_trailing || lines[lines.size() - 1 - m_trailing] == m_prompt.trimmed();
    return isSilent ? Answer{.text = Text::tr("no answer")}
                    : answerIn(lines[lines.size() - 1 - m_trailing], test);
}

Examinee::Batch Examinee::ask(std::span<const TestHand> tests)
{
    const Outcome outcome = run(tests);
    const QStringList lines = linesOf(outcome);
    const qsizetype count = std::ssize(tests);
    const qsizetype due = m_first + (count - 1) * m_stride + 1 + m_trailing;
    const bool isWhole = lines.size() == due && outcome.ending < Outcome::Hung;
    Batch batch{{}, isWhole ? Outcome::Ended : outcome.ending};
    if (!isWhole && (outcome.ending == Outcome::Ended || lines.size() > due) &&
        outcome.ending != Outcome::Flooded) {
        batch.ending = Outcome::Ended;
        return batch;
    }
    // A flood begins at some hand, and all that follows is no answer.
    const qsizetype answered = outcome.ending == Outcome::Flooded ? 0 : count;
    for (qsizetype at = 0; at < answered && m_first + at * m_stride < lines.size(); ++at)
        batch.answers.push_back(answerIn(lines[m_first + at * m_stride], tests[at]));
    return batch;
}

} // namespace handlab
