#include "qml/Slide.h"

#include "qml/Workspace.h"

namespace handlab {
namespace {

Rows ruleLines(const RowModel& rules)
{
    static const QHash<QString, QString> marks{
        {"holds", "✓"}, {"also", "✓"}, {"contained", "◐"}, {"failed", "✗"}};
    Rows lines;
    for (const QVariantMap& rule : rules.rows())
        lines << QVariantMap{
            {"text", marks.value(rule["state"].toString(), "–") + "  " + rule["name"].toString()},
            {"aside", rule["when"]},
            {"current", rule["state"] == "holds"}};
    return lines;
}

QList<Slide::Part> bothTables(TallyModel& tally)
{
    return {{Text::tr("Frequency table"), tally.frequency()->chart()},
            {Text::tr("Histogram"), tally.histogram()->chart()}};
}

Slide stepsSlide(StepsModel& steps)
{
    Rows listing = steps.listing()->rows();
    for (QVariantMap& line : listing)
        line["code"] = true;
    Slide slide{{}, steps.sentence, steps.cards()->rows(), {}};
    if (steps.family() == "count") {
        slide.columns << bothTables(*steps.tally());
    } else {
        Rows notes;
        for (const QString& text :
             steps.property("variables").toStringList() +
                 QStringList{steps.property("pattern").toMap().value("text").toString()})
            notes << QVariantMap{{"text", text}, {"code", true}};
        slide.columns << QList<Slide::Part>{{.title = Text::tr("Data"), .boxes = steps.cells()->rows()},
                                            {.title = {}, .lines = notes}};
    }
    if (steps.family() == "count" || steps.family() == "regex")
        slide.columns << QList<Slide::Part>{
            {.title = Text::tr("Rules"), .lines = ruleLines(*steps.rules()), .weight = 0.42}};
    slide.columns << QList<Slide::Part>{{.title = Text::tr("Program"), .lines = listing, .weight = 0.85}};
    return slide;
}

Slide tablesSlide(Workspace& workspace)
{
    TablesModel& tables = *workspace.tables();
    const QString about = workspace.hand()->rulesName() + ": " + tables.summary();
    const auto tablePart = [](TableModel& table) {
        return Slide::Part{{}, table.chart()->chart(), table.grid()};
    };
    if (tables.view == "question") {
        QuestionModel& question = *workspace.question();
        const QString words = question.given.isEmpty()
                                  ? question.asked
                                  : Text::tr("%1, if %2").arg(question.asked, question.given);
        return {question.headline(), words, {}, {{{question.sentence(), question.picture()->chart()}}}};
    }
    if (tables.view == "file")
        return {workspace.file()->name(),
                workspace.file()->summary(),
                {},
                {{tablePart(*workspace.file()->table())}}};
    if (tables.view == "simulation") {
        SimulationModel& simulation = *workspace.simulation();
        Slide::Part table = tablePart(*simulation.table());
        table.weight = 1.7;
        return {Text::tr("Simulation, seed %1").arg(simulation.seed()),
                simulation.summary(),
                {},
                {{table, {tables.property("selectedName").toString(), simulation.convergence()->chart()}}}};
    }
    return {Text::tr("Exact table"), about, {}, {{tablePart(*tables.table())}}};
}

} // namespace

std::optional<Slide> slideOf(Workspace& workspace)
{
    const QString& page = workspace.stage()->page;
    if (page == "steps")
        return stepsSlide(*workspace.steps());
    if (page == "tables")
        return tablesSlide(workspace);
    if (page != "build")
        return {};
    BuildModel& build = *workspace.build();
    return Slide{build.title,
                 build.description,
                 build.cards()->rows(),
                 {bothTables(*build.tally()),
                  {{.title = Text::tr("Rules"), .lines = ruleLines(*build.rules()), .weight = 0.9}}}};
}

} // namespace handlab
