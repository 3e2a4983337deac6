#include "qml/shell/Slide.h"

#include "qml/shell/Workspace.h"

namespace handlab {
namespace {

QList<Slide::Line> ruleLines(const Rows<RuleItem>& rules)
{
    static const QHash<RuleState::Id, QString> marks{{RuleState::Holds, "✓"},
                                                     {RuleState::AlsoHolds, "✓"},
                                                     {RuleState::Contained, "◐"},
                                                     {RuleState::Failed, "✗"}};
    QList<Slide::Line> lines;
    for (const RuleItem& rule : rules.rows())
        lines << Slide::Line{marks.value(rule.state, "–") + "  " + rule.name, rule.when,
                             rule.state == RuleState::Holds};
    return lines;
}

Slide::Part pictureOf(HandTablesModel& tables, double weight)
{
    return {.title = {}, .chart = tables.picture()->chart(), .note = tables.sentence(), .weight = weight};
}

Slide stepsSlide(StepsModel& steps)
{
    constexpr qsizetype mostLines = 20;
    const QList<ListingItem>& lines = steps.program()->lines()->rows();
    const qsizetype first = std::max<qsizetype>(
        std::min(steps.program()->current() - mostLines / 2, lines.size() - mostLines), 0);
    QList<Slide::Line> listing;
    for (const ListingItem& line : lines.mid(first, mostLines))
        if (!line.struck)
            listing << Slide::Line{line.text, {}, line.current, true};
    Slide slide{{}, steps.sentence, steps.cards, {}};
    if (steps.family() == MethodFamily::Count) {
        slide.columns << QList<Slide::Part>{pictureOf(*steps.tables(), 1.3)};
    } else {
        QList<Slide::Line> notes;
        for (const QString& text : steps.variables + QStringList{steps.pattern.text})
            notes << Slide::Line{.text = text, .code = true};
        slide.columns << QList<Slide::Part>{{.title = Text::tr("Data"), .boxes = steps.cells()->rows()},
                                            {.title = {}, .lines = notes}};
    }
    if (steps.family() == MethodFamily::Count || steps.family() == MethodFamily::Regex)
        slide.columns << QList<Slide::Part>{
            {.title = Text::tr("Rules"), .lines = ruleLines(*steps.rules()), .weight = 0.42}};
    slide.columns << QList<Slide::Part>{{.title = Text::tr("Program"), .lines = listing, .weight = 0.85}};
    return slide;
}

Slide tablesSlide(Workspace& workspace)
{
    constexpr qsizetype mostRows = 21;
    PictureModel& picture = *workspace.picture();
    const TablesView::Id view = workspace.tables()->state().view;
    QString about = workspace.hand()->rulesName() + ": " + picture.summary();
    if (view == TablesView::Simulation)
        about += " · " + Text::tr("seed %1").arg(workspace.simulation()->seed());
    if (view == TablesView::ClassData && workspace.classData()->hasFile())
        about += " · " + workspace.file()->name();
    Slide slide{picture.title(),
                about,
                {},
                {{{.title = {}, .chart = picture.chart()->chart(), .note = picture.verdict(), .weight = 2}}}};
    if (!picture.outcomes()->isEmpty())
        slide.columns << QList<Slide::Part>{
            {.title = {}, .chart = picture.outcomes()->chart(), .weight = 1.3}};
    else if (const Grid& table = picture.table()->grid(); table.rows.size() > 1 &&
                                                          table.rows.size() <= mostRows &&
                                                          workspace.presenter()->focus() == Focus::None)
        slide.columns << QList<Slide::Part>{
            {.title = {}, .table = table, .weight = 0.36 * static_cast<double>(table.rows[0].size())}};
    return slide;
}

Slide homeworkSlide(Workspace& workspace)
{
    constexpr qsizetype mostRows = 12;
    FileModel& file = *workspace.file();
    if (workspace.marking()->view() == HomeworkView::Answers)
        return {file.name(),
                file.summary(),
                {},
                {{{.title = Text::tr("Label against truth"), .table = file.labels()->grid()}}}};
    MistakesModel& mistakes = *workspace.mistakes();
    Grid table{{{Text::tr("Mistake"), Text::tr("Example"), Text::tr("How often")}}, 2};
    for (const MistakeItem& mistake : mistakes.rows()->rows().mid(0, mostRows)) {
        QStringList cards;
        for (const CardItem& card : mistake.cards)
            cards << card.label;
        table.rows << QStringList{mistake.title, cards.join(' '), mistake.amount};
    }
    const MistakeItem current = mistakes.current();
    return {{},
            current.title + ". " + current.words,
            current.cards,
            {{{.title = mistakes.title(), .table = table}}}};
}

} // namespace

std::optional<Slide> slideOf(Workspace& workspace)
{
    const Page::Id page = workspace.presenter()->page();
    if (page == Page::Steps)
        return stepsSlide(*workspace.steps());
    if (page == Page::Tables)
        return tablesSlide(workspace);
    if (page == Page::Homework)
        return homeworkSlide(workspace);
    if (page != Page::Build)
        return {};
    BuildModel& build = *workspace.build();
    const Focus::Id focus = workspace.presenter()->focus();
    Slide slide{build.title, build.description, build.cards, {}};
    if (focus != Focus::Rules)
        slide.columns << QList<Slide::Part>{pictureOf(*build.tables(), 1.6)};
    if (focus != Focus::Frequency && focus != Focus::Histogram)
        slide.columns << QList<Slide::Part>{{.title = Text::tr("Rules"), .lines = ruleLines(*build.rules())}};
    return slide;
}

} // namespace handlab
