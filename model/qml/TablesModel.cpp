#include "qml/TablesModel.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "io/RuleSetFile.h"
#include "qml/CardRows.h"

namespace handlab {
namespace {

/// The second table. It keeps as much of the situation as its deck and size allow.
std::vector<Side> countBeside(const Side& first, Situation situation, const QString& beside,
                              Progress* progress)
{
    const bool bySize = beside.toInt() > 0;
    if (!bySize && !builtInRuleSets().contains(beside))
        return {first};
    const SharedRules rules = bySize ? first.rules : compile(*loadRuleSet(beside));
    situation.size = bySize ? beside.toInt() : situation.size;
    const bool inDeck = std::ranges::all_of(first.rules->deck().cards(), [&](Card card) {
        return rules->deck().has(card) || (!situation.taken().has(card) && situation.given.count(card) == 0);
    });
    if (!inDeck || check(rules->deck(), situation))
        return {first};
    const auto title = [&](const SharedRules& of, int size) {
        return bySize ? sizeText(of->deck(), size) : shownName(of->ruleSet().name);
    };
    return {{bySize ? first.title : title(first.rules, 0), first.rules, first.table},
            {title(rules, situation.size), rules, countCategories(*rules, situation, progress)}};
}

QVariantMap termRow(const QString& sign, const QString& symbols, Count figure, const QString& words,
                    const Hand& example = {})
{
    const Rows cards = plainCardRows(example.sorted());
    return {{"sign", sign},
            {"symbols", symbols},
            {"figure", formatCount(figure)},
            {"words", words},
            {"cards", listOf(cards)}};
}

} // namespace

TablesModel::TablesModel(HandModel& hand, Stage& stage) : m_hand(hand), m_stage(stage)
{
    connect(&hand, &HandModel::changed, this, &TablesModel::follow);
    connect(&stage, &Stage::pageChanged, this, &TablesModel::follow);
    connect(this, &TablesModel::subjectChanged, this, &TablesModel::follow);
    connect(this, &TablesModel::lookChanged, this, &TablesModel::show);
    connect(&stage, &Stage::coveredChanged, this, &TablesModel::show);
}

QString TablesModel::givenText() const
{
    QStringList parts;
    if (m_hand.count() > 0)
        parts << labelOf(m_hand.hand());
    if (m_hand.deadCount() > 0)
        parts << Text::tr("%n dead card(s)", nullptr, m_hand.deadCount());
    return parts.isEmpty() ? Text::tr("Given the hand") : Text::tr("Given %1").arg(joinWithAnd(parts));
}

int TablesModel::selectedRow() const
{
    return std::clamp(selected, 0,
                      std::max((exact() != nullptr ? exact()->shownRows() : m_hand.ruleSet().size()) - 1, 0));
}

void TablesModel::follow()
{
    if (m_stage.page != "tables")
        return;
    const Situation now = situation();
    if (m_counted == std::tuple(rules(), now, beside))
        return show();
    m_counted = {rules(), now, beside};
    m_sides.clear();
    m_details.reset();
    m_work.stop();
    const Problem problem = check(m_hand.deck(), now);
    m_problem = problem ? capitalized(problem->message) + '.' : QString();
    emit restarted();
    const auto count = [rules = rules(), now, beside = beside](Progress* progress) {
        return countBeside({sizeText(rules->deck(), now.size), rules, countCategories(*rules, now, progress)},
                           now, beside, progress);
    };
    const auto explain = [rules = rules(), now](Progress* progress) {
        Details details{breakDown(*rules, now, progress), {}};
        for (int row = 0; row < rules->ruleSet().rowCount() && proceed(progress, 1); ++row)
            details.arguments.push_back(argumentFor(*rules, now, row));
        return details;
    };
    if (!problem)
        m_work.run(beside.isEmpty() && isQuickToCount(*rules(), now), count,
                   [this, explain](const std::vector<Side>& sides) {
                       m_sides = sides;
                       m_work.start(explain, [this](const Details& details) {
                           m_details = details;
                           show();
                       });
                       show();
                   });
    if (m_sides.empty())
        show();
}

void TablesModel::show()
{
    if (m_stage.page != "tables")
        return;
    showTable();
    showTerms();
    emit changed();
}

void TablesModel::showTable()
{
    m_summary.clear();
    if (m_sides.empty())
        return m_table.clear();
    const Side& first = m_sides[0];
    const RuleSet& ruleSet = first.rules->ruleSet();
    m_summary = (m_hand.dice() ? Text::tr("%1 rolls of %2") : Text::tr("%1 hands of %2"))
                    .arg(formatCount(first.table.total), sizeText(ruleSet.deck, m_hand.size()));
    if (hasGiven())
        m_summary += " · " + givenText();
    if (m_sides.size() == 1 && !beside.isEmpty())
        m_summary += "; " + Text::tr("the other table has no such hands");
    BarChart bars = barsOf(ruleSet, first.table, first.table.shownRows());
    bars.logarithmic = logarithmic;
    if (m_sides.size() == 1) {
        bars.bars[selectedRow()].lit = true;
        return m_table.set([&](Reader reader) { return exactGrid(ruleSet, first.table, reader); }, bars,
                           isCovered());
    }
    bars.bars.clear();
    for (const auto& [one, other] : matchRows(first, m_sides[1]))
        bars.bars << BarChart::Bar{
            {}, one < 0 ? 0 : first.table.shareOf(one), other < 0 ? 0 : m_sides[1].table.shareOf(other)};
    m_table.set([&](Reader reader) { return sideBySideGrid(first, m_sides[1], reader); }, bars, isCovered());
}

void TablesModel::showTerms()
{
    const int row = selectedRow();
    m_selectedName = m_hand.ruleSet().nameOf(m_hand.ruleSet().categoryAt(row));
    m_examples.clear();
    m_explanation = isCovered() ? Text::tr("Covered, like the chances.") : QString();
    if (!m_details || isCovered())
        return m_terms.set({});
    if (detail == "why" && m_details->arguments[row])
        return showArgument(*m_details->arguments[row]);

    const std::vector<Slice>& slices =
        (detail == "rank" ? m_details->breakdown.byRank : m_details->breakdown.byShape)[row];
    Rows rows;
    for (const Slice& slice : slices) {
        if (detail == "why") {
            rows << termRow(rows.isEmpty() ? "" : "+", Text::tr("Shape %1").arg(slice.label), slice.count,
                            Text::tr("%n class(es)", nullptr, static_cast<int>(slice.classes)));
        } else {
            rows << termRow({}, slice.label, slice.count, {}, slice.example);
            m_examples.push_back(slice.example);
        }
    }
    if (slices.empty()) {
        m_explanation = Text::tr("No hand here has this category.");
    } else if (detail == "why") {
        rows << termRow("=", m_selectedName, exact()->counts[row], Text::tr("hands"));
        m_explanation = Text::tr("Counted by classes, not by a formula: of the hands with the same ranks and "
                                 "suit pattern, one was classified and weighed. These are the sums by shape, "
                                 "where 2+2+1 is two pairs and a single card.");
    } else {
        m_explanation = Text::tr("Click an example to open it on the Build page.");
    }
    m_terms.set(rows);
}

void TablesModel::showArgument(const Argument& argument)
{
    Rows rows;
    for (const Argument::Factor& factor : argument.factors)
        rows << termRow(rows.isEmpty() ? "" : "×", factor.symbols, factor.value, factor.words);
    rows << termRow("=", m_selectedName, argument.product(), Text::tr("hands"));
    m_terms.set(rows);
    m_explanation = Text::tr("The classic slip: %1 in place of %2 gives %3. %4")
                        .arg(argument.slip.symbols, argument.factors[argument.slipAt].symbols,
                             formatCount(argument.mistakenProduct()), argument.slip.words);
}

void TablesModel::openExample(int term)
{
    if (term >= 0 && term < std::ssize(m_examples))
        openOnBuildPage(m_examples[term].sorted());
}

void TablesModel::openOnBuildPage(const Hand& hand)
{
    m_stage.show("build");
    m_hand.open(hand);
}

} // namespace handlab
