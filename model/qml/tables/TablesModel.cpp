#include "qml/tables/TablesModel.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "io/documents/RuleSetFile.h"
#include "qml/views/CardRows.h"

namespace handlab {
namespace {

/// The second table. It keeps as much of the situation as its deck and size allow.
std::vector<Side> countBeside(const Side& first, Situation situation, const QString& beside)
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
            {title(rules, situation.size), rules, countCategories(*rules, situation)}};
}

TermItem termRow(const QString& sign, const QString& symbols, Count figure, const QString& words,
                 const Hand& example = {})
{
    return {sign, symbols, formatCount(figure), words, plainCardRows(example.sorted())};
}

/// As TablesState::beside has them.
QStringList besideValues()
{
    QStringList values{QString()};
    for (int size = 1; size <= Hand::capacity; ++size)
        values << QString::number(size);
    return values + builtInRuleSets();
}

} // namespace

TablesModel::TablesModel(HandModel& hand, PresenterState& presenter) : m_hand(hand), m_presenter(presenter)
{
    presenter.bind(m_work, Page::Tables);
    connect(&hand, &HandModel::changed, this, &TablesModel::follow);
    connect(&presenter, &PresenterState::pageChanged, this, &TablesModel::follow);
    connect(this, &TablesModel::subjectChanged, this, &TablesModel::follow);
    connect(this, &TablesModel::lookChanged, this, &TablesModel::show);
    connect(&presenter, &PresenterState::coveredChanged, this, &TablesModel::show);
}

void TablesModel::restore(const TablesState& state)
{
    std::tie(view, given, beside, logarithmic, selected, detail) =
        std::tie(state.view, state.given, state.beside, state.logarithmic, state.selected, state.detail);
    emit subjectChanged();
    emit lookChanged();
}

void TablesModel::showView(TablesView::Id which)
{
    view = which;
    m_presenter.show(Page::Tables);
    emit lookChanged();
}

void TablesModel::bind(BackgroundTask& task, TablesView::Id which) const
{
    const auto follow = [this, &task, which] { task.setPaused(!isShown(which)); };
    connect(&m_presenter, &PresenterState::pageChanged, &task, follow);
    connect(this, &TablesModel::lookChanged, &task, follow);
    follow();
}

QStringList TablesModel::besideNames() const
{
    QStringList names = QStringList{Text::tr("Nothing beside it")} + m_hand.sizes();
    for (const QString& name : builtInRuleSets())
        names << localized(titleOfBuiltIn(name));
    return names;
}

int TablesModel::besideIndex() const
{
    return static_cast<int>(besideValues().indexOf(beside));
}

void TablesModel::setBesideIndex(int index)
{
    beside = besideValues().value(index);
    emit subjectChanged();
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
    if (m_presenter.page() != Page::Tables)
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
    m_note = bestFiveNote(m_hand.ruleSet(), now.size);
    emit restarted();
    const auto count = [lazy = rules(), now, beside = beside] {
        const SharedRules rules = lazy->compiled();
        return countBeside({sizeText(rules->deck(), now.size), rules, countCategories(*rules, now)}, now,
                           beside);
    };
    const auto explain = [lazy = rules(), now] {
        const SharedRules rules = lazy->compiled();
        Details details{breakDown(*rules, now), {}};
        for (int row = 0; row < rules->ruleSet().rowCount(); ++row)
            details.formulas.push_back(formulaFor(*rules, now, row));
        return details;
    };
    if (!problem)
        m_work.start(count, [this, explain](const std::vector<Side>& sides) {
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
    if (m_presenter.page() != Page::Tables)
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
    if (detail == RowDetail::Why && m_details->formulas[row])
        return showFormula(*m_details->formulas[row]);

    const std::vector<Slice>& slices =
        (detail == RowDetail::ByRank ? m_details->breakdown.byRank : m_details->breakdown.byShape)[row];
    QList<TermItem> rows;
    for (const Slice& slice : slices) {
        if (detail == RowDetail::Why) {
            rows << termRow(rows.isEmpty() ? "" : "+", Text::tr("Shape %1").arg(slice.label), slice.count,
                            Text::tr("%n class(es)", nullptr, static_cast<int>(slice.classes)));
        } else {
            rows << termRow({}, slice.label, slice.count, {}, slice.example);
            m_examples.push_back(slice.example);
        }
    }
    if (slices.empty()) {
        m_explanation = Text::tr("No hand here has this category.");
    } else if (detail == RowDetail::Why) {
        rows << termRow("=", m_selectedName, exact()->counts[row], Text::tr("hands"));
        m_explanation =
            Text::tr("Counted by classes, not by a formula: of the hands with the same ranks and "
                     "layout of suits, one was classified and weighed. These are the sums by shape, "
                     "where 2+2+1 is two pairs and a single card.");
    } else {
        m_explanation = Text::tr("Click an example to open it on the Build page.");
    }
    m_terms.set(rows);
}

void TablesModel::showFormula(const CountingFormula& formula)
{
    QList<TermItem> rows;
    for (const CountingFormula::Factor& factor : formula.factors)
        rows << termRow(rows.isEmpty() ? "" : "×", factor.symbols, factor.value, factor.words);
    rows << termRow("=", m_selectedName, formula.product(), Text::tr("hands"));
    m_terms.set(rows);
    m_explanation = Text::tr("The classic slip: %1 in place of %2 gives %3. %4")
                        .arg(formula.slip.symbols, formula.factors[formula.slipAt].symbols,
                             formatCount(formula.mistakenProduct()), formula.slip.words);
}

void TablesModel::openExample(int term)
{
    if (term >= 0 && term < std::ssize(m_examples))
        openOnBuildPage(m_examples[term].sorted());
}

void TablesModel::openOnBuildPage(const Hand& hand)
{
    m_presenter.show(Page::Build);
    m_hand.open(hand);
}

} // namespace handlab
