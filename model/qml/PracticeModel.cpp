#include "qml/PracticeModel.h"

#include "counting/Simulation.h"
#include "qml/CardRows.h"
#include "qml/Fault.h"
#include "qml/HandCharts.h"
#include "qml/RuleRows.h"
#include "qml/ShowdownModel.h"

namespace handlab {

BlockChart blankTable(const Deck& deck, const Exercise& exercise)
{
    // Made from no cards, so that its size tells nothing.
    BlockChart chart = exercise.topic == Topic::Frequency ? frequencyChart(deck, {})
                                                          : histogramChart(deck, {}, exercise.hand.size());
    chart.columns.removeIf([](const BlockChart::Column& column) { return column.id < 0; });
    if (allowsFiveAlike(deck)) {
        chart.height = exercise.hand.size();
        for (auto k = static_cast<int>(chart.columns.size()) + 1;
             exercise.topic == Topic::Histogram && k <= chart.height; ++k)
            chart.columns << histogramColumn(k);
    }
    return emptied(chart, {});
}

PracticeModel::PracticeModel(const HandModel& hand, const Stage& stage, std::uint64_t seed)
    : m_hand(hand), m_stage(stage), m_options{seed}
{
    connect(&hand, &HandModel::rulesChanged, this, &PracticeModel::follow);
    connect(&stage, &Stage::pageChanged, this, &PracticeModel::follow);
}

void PracticeModel::setSeed(const QString& text)
{
    if (const auto seed = parseSeed(text); seed && (std::exchange(m_options.seed, *seed) != *seed ||
                                                    m_options.weakness != decltype(m_weakness)()))
        restart(false);
}

QVariantMap PracticeModel::typeSeed(const QString& text)
{
    setSeed(text);
    return faultOf(parseSeed(text));
}

void PracticeModel::setHard(bool hard)
{
    if (std::exchange(m_options.hard, hard) != hard)
        restart(false);
}

void PracticeModel::restart(bool tuned)
{
    m_options.weakness = tuned ? m_weakness : decltype(m_weakness)();
    m_askedOf.reset();
    follow();
}

void PracticeModel::follow()
{
    if (m_stage.page != "practice" || std::exchange(m_askedOf, m_hand.rules()) == m_hand.rules())
        return;
    m_round = makeRound(*m_askedOf, m_options);
    m_results.clear();
    m_index = 0;
    m_answer.clear();
    m_built = {};
    show();
}

void PracticeModel::mark(bool right)
{
    constexpr int mostExtraTurns = 4;
    int& weakness = m_weakness[static_cast<int>(current()->topic)];
    weakness = std::clamp(weakness + (right ? -1 : 2), 0, mostExtraTurns);
    m_results.push_back(right);
    show();
}

void PracticeModel::answer(int value)
{
    if (isOpen())
        mark(current()->accepts(m_answer = {value}));
}

void PracticeModel::raise(int id)
{
    if (!isOpen())
        return;
    const BlockChart table = blankTable(m_hand.deck(), *current());
    const auto column = std::ranges::find(table.columns, id, &BlockChart::Column::id) - table.columns.begin();
    m_answer.resize(table.columns.size());
    if (column < m_answer.size())
        m_answer[column] = (m_answer[column] + 1) % (table.height + 1);
    show();
}

void PracticeModel::pick(int code)
{
    const Card card = Card::fromCode(code);
    if (!isOpen() || !m_hand.deck().has(card))
        return;
    if (m_built.count(card) > 0 && !card.isDie())
        return removeAt(static_cast<int>(std::ranges::find(m_built, card) - m_built.begin()));
    if (m_built.size() < Hand::capacity)
        m_built.add(card);
    show();
}

void PracticeModel::removeAt(int position)
{
    if (isOpen() && position >= 0)
        m_built = m_built.without(position);
    show();
}

void PracticeModel::submit()
{
    if (isOpen())
        mark(current()->topic == Topic::Build ? current()->accepts(m_hand.ruleSet(), m_built)
                                              : current()->accepts(m_answer));
}

void PracticeModel::next()
{
    if (current() == nullptr) {
        ++m_options.seed;
        return restart(true);
    }
    if (!answered())
        return submit();
    ++m_index;
    m_answer.clear();
    m_built = {};
    show();
}

void PracticeModel::show()
{
    m_verdict.clear();
    m_reason.clear();
    if (const Exercise* exercise = current()) {
        m_progress = Text::tr("Question %1 of %2").arg(m_index + 1).arg(m_round.size());
        if (m_options.weakness != decltype(m_weakness)())
            m_progress += ", " + Text::tr("with more of what you missed");
        m_prompt = exercise->prompt;
        showInput(*exercise);
        showReason(*exercise);
    } else {
        showSummary();
    }
    emit changed();
}

void PracticeModel::showInput(const Exercise& exercise)
{
    const Topic topic = exercise.topic;
    const Deck& deck = m_hand.deck();
    m_input = !exercise.choices.isEmpty() ? "choice"
              : topic == Topic::Outs      ? "number"
              : topic == Topic::Build     ? "cards"
                                          : "table";
    Rows choices;
    for (int i = 0; i < exercise.choices.size(); ++i)
        choices << QVariantMap{{"text", exercise.choices[i]},
                               {"wide", topic != Topic::Category},
                               {"mark", answered() && i == exercise.key[0]         ? "check"
                                        : answered() && m_answer.value(0, -1) == i ? "cross"
                                                                                   : ""}};
    m_choices.set(choices);

    BlockChart table = blankTable(deck, exercise);
    for (int column = 0; column < table.columns.size(); ++column) {
        table.columns[column].value = QString::number(m_answer.value(column));
        table.columns[column].lit = answered() && m_answer.value(column) != exercise.key.value(column);
        for (int level = 0; m_input == "table" && level < m_answer.value(column); ++level)
            table.columns[column].blocks << BlockChart::Block{16 * column + level, {}};
    }
    m_entry.set(m_input == "table" ? table : Chart());
    m_columns = pickerColumns(deck);
    m_picker.set(topic != Topic::Build ? Rows() : pickerRows(deck, [&](Card card, QVariantMap& row) {
        row["held"] = m_built.count(card);
    }));

    Rows hands;
    if (topic == Topic::Winner) {
        const Showdown showdown(m_hand.ruleSet(), {exercise.hand, exercise.other});
        for (int seat = 0; seat < 2; ++seat)
            hands << QVariantMap{{"name", exercise.choices[seat]},
                                 {"cards", answered()
                                               ? lineUp(deck, showdown, seat)
                                               : listOf(plainCardRows(showdown.evaluations[seat].hand))}};
    } else {
        const Rows cards = topic == Topic::Build
                               ? padded(plainCardRows(m_built), exercise.hand.size())
                               : cardRows(evaluate(m_hand.ruleSet(), exercise.hand), answered());
        hands << QVariantMap{{"name", QString()}, {"cards", listOf(cards)}};
    }
    m_hands.set(hands);
}

void PracticeModel::showReason(const Exercise& exercise)
{
    if (!answered()) {
        m_rules.set({});
        return m_tally.clear();
    }
    m_verdict = right() ? Text::tr("Right.") : Text::tr("The answer: %1.").arg(exercise.keyText);
    m_reason = exercise.reason;
    const RuleSet& ruleSet = m_hand.ruleSet();
    const bool secondWins = exercise.topic == Topic::Winner && exercise.key[0] == 1;
    const Evaluation evaluation =
        evaluate(ruleSet, secondWins                                  ? exercise.other
                          : exercise.topic == Topic::Build && right() ? m_built
                                                                      : exercise.hand);
    m_tally.show(ruleSet.deck, Tally(evaluation), evaluation.hand.size());
    Rows rows;
    const auto holds = [&](int rule) { return ruleSet.rules[rule].when.holds(evaluation.best.facts); };
    for (int place = 0; place < std::ssize(exercise.ruleOrder); ++place) {
        const int rule = exercise.ruleOrder[place];
        rows << ruleRow(ruleSet, rule, stateOf(place, exercise.key[0], holds(rule)));
    }
    for (int rule = 0; exercise.ruleOrder.empty() && rule < ruleSet.size(); ++rule)
        rows << ruleRow(ruleSet, rule, stateOf(rule, ruleSet.rowOf(evaluation.category()), holds(rule)));
    for (QVariantMap& row : rows)
        row["when"] = QString();
    m_rules.set(rows);
}

void PracticeModel::showSummary()
{
    m_input = "summary";
    m_progress = Text::tr("The round is over");
    m_prompt = Text::tr("%1 of %2 right").arg(std::ranges::count(m_results, true)).arg(m_results.size());
    m_hands.set({});
    Rows rows;
    for (int topic = 0; topic < topicCount; ++topic) {
        QVariantList marks;
        for (std::size_t i = 0; i < m_round.size(); ++i)
            if (m_round[i].topic == static_cast<Topic>(topic))
                marks << bool(m_results[i]);
        if (!marks.isEmpty())
            rows << QVariantMap{{"name", nameOf(static_cast<Topic>(topic))},
                                {"marks", marks},
                                {"weak", m_weakness[topic] > 0},
                                {"score", Text::tr("%1 of %2").arg(marks.count(true)).arg(marks.size())}};
    }
    m_topics.set(rows);
}

} // namespace handlab
