#include "qml/tables/QuestionModel.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "language/Tokens.h"
#include "language/Vocabulary.h"
#include "qml/views/Fault.h"

namespace handlab {

QuestionModel::QuestionModel(const TablesModel& tables) : m_tables(tables)
{
    tables.bind(m_work, TablesView::Question);
    connect(&tables, &TablesModel::restarted, this, [this] {
        m_stale = true;
        offer();
    });
    connect(this, &QuestionModel::edited, this, [this] {
        m_stale = true;
        follow();
    });
    connect(&tables, &TablesModel::changed, this, &QuestionModel::follow);
}

void QuestionModel::ask(const QString& newAsked, const QString& newGiven)
{
    asked = newAsked;
    given = newGiven;
    emit edited();
}

QString QuestionModel::joined(const QString& condition, const QString& clause)
{
    if (condition.trimmed().isEmpty())
        return clause;
    const bool loose = std::ranges::any_of(
        tokenize(condition), [](const Token& token) { return token.text == "or" || token.text == "||"; });
    return (loose ? '(' + condition + ')' : condition.trimmed()) + " and " + clause;
}

QString QuestionModel::clause(int subject, const QString& relation, int amount) const
{
    const auto [term, isNumber] = m_terms.value(subject);
    return isNumber ? QString("%1 %2 %3").arg(term, relation, QString::number(amount)) : term;
}

void QuestionModel::offer()
{
    const RuleSet& ruleSet = m_tables.rules()->ruleSet();
    const auto parses = [&](const QString& text) {
        return text.isEmpty() || Condition::parse(text, ruleSet.questionScope());
    };
    const QList<std::array<QString, 3>> examples{
        {Text::tr("At least one ace"), "freq[A] >= 1", {}},
        {Text::tr("Two aces, given at least one"), "freq[A] >= 2", "freq[A] >= 1"},
        {Text::tr("The ace of hearts"), "has(Ah)", {}},
        {Text::tr("A sum of at least 21"), "sum >= 21", {}},
        {Text::tr("All four suits"), "suits == 4", {}},
        {Text::tr("A flush, given at least two hearts"), R"(contains("Flush"))", "suit[hearts] >= 2"},
        {Text::tr("A full house, given a pair"), R"(is("Full House"))", R"(contains("Pair"))"},
        {Text::tr("No rank twice"), "max_freq == 1", {}},
        {Text::tr("At least one six"), "freq[6] >= 1", {}},
        {Text::tr("Three neighbouring ranks"), "run >= 3", {}},
    };
    QList<QuestionItem> offered;
    for (const auto& [text, what, among] : examples)
        if (parses(what) && parses(among))
            offered << QuestionItem{text, what, among};
    m_examples.set(offered);

    m_subjects.clear();
    m_terms.clear();
    const auto add = [&](const QString& text, const QString& words, bool number) {
        if (!parses(words))
            return;
        m_subjects << text;
        m_terms << std::pair(words, number);
    };
    for (const Rank rank : ruleSet.deck.ranksBySlot())
        add(Text::tr("Number of %1").arg(pluralOf(rank)), "freq[" + symbolOf(rank) + ']', true);
    for (const Suit suit : ruleSet.deck.suits())
        add(Text::tr("Number of %1").arg(nameOf(suit)), "suit[" + suitWords()[indexOf(suit)] + ']', true);
    add(Text::tr("Number of pairs"), "histogram[2]", true);
    for (const Term& term : allTerms())
        if (qstrcmp(term.name, term.example) == 0 && term.gives != Term::Height && term.mostPerCard == 1)
            add(capitalized(term.meaning()), term.name, term.gives != Term::Truth);
    for (int rule = 0; rule < ruleSet.size(); ++rule)
        add(Text::tr("Is %1").arg(ruleSet.nameOf(rule)), "is(\"" + ruleSet.rules[rule].name + "\")", false);
    for (int rule = 0; rule < ruleSet.size(); ++rule)
        add(Text::tr("Contains %1").arg(ruleSet.nameOf(rule)),
            "contains(\"" + ruleSet.rules[rule].name + "\")", false);
    emit offerChanged();
}

void QuestionModel::follow()
{
    if (!m_tables.isShown(TablesView::Question))
        return;
    if (std::exchange(m_stale, false)) {
        const SharedRuleSet rules = m_tables.rules();
        const auto parse = [&](const QString& text, Fault& fault) {
            auto condition = text.trimmed().isEmpty()
                                 ? Condition()
                                 : Condition::parse(text, rules->ruleSet().questionScope());
            fault = faultOf(condition);
            return condition;
        };
        const auto what = parse(asked, m_askedFault);
        const auto among = parse(given, m_givenFault);
        m_answer.reset();
        m_work.stop();
        if (what && among && !asked.trimmed().isEmpty() && !check(rules->deck(), m_tables.situation()))
            m_work.start([rules, situation = m_tables.situation(), what = *what,
                          among = *among] { return countChance(*rules->compiled(), situation, what, among); },
                         [this](const Result<Chance>& answer) {
                             if (answer)
                                 m_answer = *answer;
                             else
                                 m_askedFault = {capitalized(answer.error().message)};
                             show();
                         });
    }
    show();
}

void QuestionModel::show()
{
    m_percent.clear();
    m_fraction.clear();
    m_sentence =
        m_work.busy() ? QString() : Text::tr("Type a condition, put one together, or try an example.");
    AreaChart picture;
    if (m_answer && m_answer->total == 0) {
        m_sentence = Text::tr("The “if” never holds, so there are no hands to count among.");
    } else if (m_answer && m_tables.isCovered()) {
        m_percent = "?";
        m_sentence = Text::tr("What do you expect?");
    } else if (m_answer) {
        const auto [count, total, all] = *m_answer;
        m_percent = formatPercent(count, total);
        m_fraction = fractionOf(count, total);
        m_sentence = (total == all ? Text::tr("%1 of all %2 hands")
                                   : Text::tr("%1 of the %2 hands that meet the “if”"))
                         .arg(formatCount(count), formatCount(total));
        if (count > 0)
            m_sentence += ": " + formatOneIn(count, total);
        if (m_tables.hasGiven())
            m_sentence += ". " + m_tables.givenText() + '.';
        picture = {static_cast<double>(total) / static_cast<double>(all),
                   static_cast<double>(count) / static_cast<double>(total)};
    }
    if (!m_work.busy())
        m_picture.set(picture);
    emit changed();
}

} // namespace handlab
