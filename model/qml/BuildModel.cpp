#include "qml/BuildModel.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "counting/Judge.h"
#include "qml/CardRows.h"
#include "qml/HandCharts.h"
#include "qml/RuleRows.h"
#include "rules/Description.h"

namespace handlab {

BuildModel::BuildModel(const HandModel& hand, const Settings& settings, const Stage& stage)
    : m_hand(hand), m_settings(settings), m_stage(stage)
{
    connect(&hand, &HandModel::changed, this, &BuildModel::follow);
    connect(&settings, &Settings::changed, this, &BuildModel::show);
    connect(&stage, &Stage::coveredChanged, this, &BuildModel::show);
    follow();
}

void BuildModel::point(const QString& kind, int id, bool on)
{
    if (!on && m_pointed != std::pair(kind, id))
        return;
    m_pointed = on ? std::pair(kind, id) : std::pair(QString(), 0);
    show();
}

void BuildModel::follow()
{
    const Situation situation = m_hand.situation();
    m_witnesses = witnesses(m_hand.ruleSet(), m_hand.evaluation());
    m_prospects.reset();
    m_work.stop();
    if (situation.draws() > 0 && !check(m_hand.deck(), situation)) {
        const auto look = [rules = m_hand.rules(), situation](Progress* progress) {
            const std::vector<Card> left = cardsLeft(rules->deck(), situation.taken());
            Prospects prospects{
                countCategories(*rules, situation, progress), {}, static_cast<int>(left.size())};
            const RuleSet& ruleSet = rules->ruleSet();
            Judge judge(*rules);
            const int now = ruleSet.rowOf(judge(situation.given).category());
            for (const Card card : left)
                if (const int row = ruleSet.rowOf(judge(situation.given.with(card)).category());
                    row < now && !situation.given.empty())
                    prospects.improvements[card.code()] = row;
            return prospects;
        };
        m_work.run(isQuickToCount(*m_hand.rules(), situation), look, [this](const Prospects& prospects) {
            m_prospects = prospects;
            show();
        });
    }
    if (!m_prospects)
        show();
}

void BuildModel::show()
{
    // The lights would tell which cards belong together, which is what a class is asked to find.
    const bool hidden =
        m_stage.isCovered("category") || m_stage.isCovered("frequency") || m_stage.isCovered("histogram");
    const Spotlight lit = hidden ? Spotlight()
                                 : Spotlight(m_hand.ruleSet(), m_hand.evaluation(), m_witnesses,
                                             m_pointed.first, m_pointed.second);
    showsChances = m_prospects && !m_stage.isCovered("chances") && !m_stage.isCovered("category");
    working = m_pointed.first == "rule" && lit.rules != 0 ? workingOf(m_pointed.second) : QString();
    showWords();
    showCards(lit);
    showCharts(lit);
    showRules(lit);
    emit changed();
}

void BuildModel::showWords()
{
    const RuleSet& ruleSet = m_hand.ruleSet();
    const Evaluation& evaluation = m_hand.evaluation();
    title = titleOf(ruleSet, evaluation);
    description = describe(ruleSet, evaluation);
    remark = explainBestFive(ruleSet, evaluation);
    if (evaluation.hand.empty()) {
        title = m_hand.dice() ? Text::tr("Pick a face") : Text::tr("Pick a card");
        description = Text::tr("Click below, type a hand, or press Deal.");
    } else if (m_stage.isCovered("category")) {
        title = Text::tr("Which category?");
        description.clear();
        remark.clear();
    } else if (showsChances) {
        const auto outs = static_cast<int>(m_prospects->improvements.size());
        const QString text = m_hand.dice() ? Text::tr("%1 of the %2 faces would improve it (%3).")
                                           : Text::tr("%1 of the %2 cards left would improve it (%3).");
        remark = (remark + ' ' +
                  text.arg(outs).arg(m_prospects->cardsLeft).arg(formatPercent(outs, m_prospects->cardsLeft)))
                     .trimmed();
    } else if (const Problem problem = check(ruleSet.deck, m_hand.situation());
               problem && m_hand.situation().draws() > 0) {
        remark = (remark + ' ' + capitalized(problem->message) + '.').trimmed();
    }
}

void BuildModel::showCards(const Spotlight& lit)
{
    const Hand& hand = m_hand.hand();
    Rows rows = cardRows(m_hand.evaluation(), !m_stage.isCovered("category"));
    for (int i = 0; i < hand.size(); ++i)
        rows[i]["lit"] = hasPlace(lit.places, i);
    if (m_settings.sortHand)
        std::ranges::stable_sort(rows, {}, [](const QVariantMap& row) {
            return Hand::sortKey(Card::fromCode(row["code"].toInt()));
        });
    m_cards.set(padded(rows, m_hand.size()));

    const RuleSet& ruleSet = m_hand.ruleSet();
    QList<int> badges = showsChances ? m_prospects->improvements.values() : QList<int>();
    std::ranges::sort(badges, std::greater());
    badges.erase(std::unique(badges.begin(), badges.end()), badges.end());
    columns = pickerColumns(ruleSet.deck);
    m_picker.set(pickerRows(ruleSet.deck, [&](Card card, QVariantMap& row) {
        const int held = hand.count(card);
        row["held"] = held;
        row["mark"] = held > 1 ? QString("×%1").arg(held) : QString();
        row["dead"] = m_hand.situation().dead.has(card);
        row["lit"] = hand.at(lit.places).count(card) > 0;
        if (const int rule = showsChances ? m_prospects->improvements.value(card.code(), -1) : -1;
            rule >= 0) {
            const QString& shortName = ruleSet.rules[rule].shortName;
            row["badge"] = shortName.isEmpty() ? ruleSet.nameOf(rule) : shownName(shortName);
            row["badgeTone"] = badges.indexOf(rule);
            row["hint"] = Text::tr("would make %1").arg(ruleSet.nameOf(rule));
        }
    }));

    const Evaluation& evaluation = m_hand.evaluation();
    const SuitCounts counts(m_stage.isCovered("category") ? hand
                                                          : evaluation.best.hand.at(evaluation.counted()));
    Rows suitRows;
    for (const Suit suit : ruleSet.deck.suits())
        suitRows << QVariantMap{{"count", counts[suit]},
                                {"name", Text::tr("Cards of %1").arg(nameOf(suit))},
                                {"lit", hasPlace(lit.suits, indexOf(suit))}};
    m_suits.set(suitRows);
}

void BuildModel::showCharts(const Spotlight& lit)
{
    Tally tally(m_hand.evaluation());
    tally.lit = lit;
    if (m_stage.isCovered("category")) {
        tally.makers = 0;
        tally.faded &= ~tally.counted;
    }
    m_tally.show(m_hand.deck(), tally, m_hand.size(), m_stage.covered);
}

void BuildModel::showRules(const Spotlight& lit)
{
    const RuleSet& ruleSet = m_hand.ruleSet();
    const int decided = ruleSet.rowOf(m_hand.evaluation().category());
    // A tick beside `histogram[2] == 2` reads the histogram aloud.
    const bool open =
        !m_hand.hand().empty() && !m_stage.isCovered("category") && !m_stage.isCovered("histogram");
    Rows rows;
    showsContained = false;
    for (int rule = 0; rule < ruleSet.size(); ++rule) {
        const RuleState state =
            open ? stateOf(rule, decided, ruleSet.rules[rule].when.holds(m_hand.evaluation().best.facts),
                           m_witnesses[rule].has_value())
                 : RuleState::Idle;
        showsContained = showsContained || state == RuleState::Contained;
        QVariantMap row = ruleRow(ruleSet, rule, state, (lit.rules & ruleBit(rule)) != 0);
        if (showsChances) {
            const CategoryTable& endsAs = m_prospects->endsAs;
            row["chance"] = endsAs.counts[rule] == 0 ? "–" : formatPercent(endsAs.shareOf(rule));
            row["share"] = endsAs.shareOf(rule);
        }
        rows << row;
    }
    m_rules.set(rows);
}

QString BuildModel::workingOf(int rule) const
{
    const Evaluation& evaluation = m_hand.evaluation();
    const Condition& when = m_hand.ruleSet().rules[rule].when;
    if (evaluation.hand.empty())
        return when.text();
    const bool contained = m_witnesses[rule] && rule >= m_hand.ruleSet().rowOf(evaluation.category());
    const Reading& reading = contained ? *m_witnesses[rule] : evaluation.best;
    QString text =
        when.text() + "\n→ " + when.withValues(reading.facts) + " → " + (contained ? "true" : "false");
    if (reading.cards() != evaluation.hand)
        text += '\n' + (contained ? Text::tr("for some of the cards: %1") : Text::tr("values for %1"))
                           .arg(labelOf(reading.cards()));
    return text;
}

} // namespace handlab
