#include "explorer/Sheets.h"

#include "cards/Names.h"

namespace handlab {
namespace {

QString handsHeading(const Subject& subject)
{
    return subject.deck().isDice() ? Text::tr("Rolls") : Text::tr("Hands");
}

/// A sheet's figures: their columns, and a way to add those of one line.
using AddFigures = std::function<void(int column, int row)>;

AddFigures sampleColumns(Sheet& sheet, const Subject& subject, const Exhibit& exhibit)
{
    sheet.addColumn(Text::tr("Observed"), "observed " + subject.countedText());
    sheet.addColumn(Text::tr("Expected"), "expected");
    sheet.addColumn(Text::tr("Share"), "share", true);
    sheet.addColumn(Text::tr("Chance"), "probability", true);
    return [&](int column, int row) {
        const Values values = exhibit.valuesAt(column, row);
        const Count ways = exhibit.other.countOf(values);
        sheet.addCount(exhibit.table.countOf(values));
        exhibit.hasOther()
            ? sheet.addNumber(static_cast<double>(ways) / static_cast<double>(exhibit.other.total) *
                              static_cast<double>(exhibit.table.total))
            : sheet.addNone();
        sheet.addShare(exhibit.table.countOf(values), exhibit.table.total);
        sheet.addShare(ways, exhibit.other.total);
    };
}

AddFigures besideColumns(Sheet& sheet, const Subject& subject, const Survey& survey, const Exhibit& exhibit)
{
    for (int side = 0; side < 2; ++side) {
        const QString& title = survey.sideTitles[side];
        sheet.addColumn(handsHeading(subject) + ", " + title, "count: " + title, true);
        sheet.addColumn((side == 0 ? "■ " : "□ ") + title, "probability: " + title);
    }
    return [&](int column, int /*row*/) {
        sheet.addCount(exhibit.counts[column]);
        sheet.addShare(exhibit.counts[column], exhibit.table.total);
        sheet.addCount(exhibit.otherCounts[column]);
        sheet.addShare(exhibit.otherCounts[column], exhibit.other.total);
    };
}

AddFigures cellColumns(Sheet& sheet, const Subject& subject, const Exhibit& exhibit, ShareOf::Id shareOf)
{
    const auto among = [&](int which) { return "probability given " + sheet.plain.rows[0][which]; };
    sheet.addColumn(handsHeading(subject), subject.countedText(), shareOf != ShareOf::Nothing);
    sheet.addColumn(Text::tr("Chance"), "probability", shareOf != ShareOf::Whole);
    sheet.addColumn(Text::tr("Of its row"), among(1), shareOf != ShareOf::Row);
    sheet.addColumn(Text::tr("Of its column"), among(0), shareOf != ShareOf::Column);
    sheet.addColumn(Text::tr("Fraction"), "fraction", true);
    return [&](int column, int row) {
        const Count count = exhibit.table.countOf(exhibit.valuesAt(column, row));
        sheet.addCount(count);
        sheet.addShare(count, exhibit.table.total);
        sheet.addShare(count, exhibit.acrossCounts[row]);
        sheet.addShare(count, exhibit.counts[column]);
        sheet.addFraction(count, exhibit.table.total);
    };
}

AddFigures valueColumns(Sheet& sheet, const Subject& subject, const Survey& survey, const Exhibit& exhibit,
                        Accumulation::Id accumulation)
{
    const bool isNumber = exhibit.of.isNumber;
    sheet.addColumn(handsHeading(subject), subject.countedText(), accumulation != Accumulation::Exactly);
    if (!survey.contains.empty())
        sheet.addColumn(Text::tr("Contains"), "contains", true);
    sheet.addColumn(Text::tr("Chance"), "probability");
    sheet.addColumn(Text::tr("Fraction"), "fraction", true);
    sheet.addColumn(Text::tr("How often"), "one_in", true);
    sheet.addColumn(isNumber ? Text::tr("At most") : Text::tr("Cumulative"),
                    isNumber ? "at_most" : "cumulative", accumulation != Accumulation::AtMost);
    if (isNumber)
        sheet.addColumn(Text::tr("At least"), "at_least", accumulation != Accumulation::AtLeast);
    return
        [&, isNumber, atMost = accumulated(exhibit.counts, Accumulation::AtMost)](int column, int /*row*/) {
            const Count count = exhibit.counts[column];
            const Count total = exhibit.table.total;
            sheet.addCount(count);
            if (!survey.contains.empty())
                sheet.addCount(survey.contains[column]);
            sheet.addShare(count, total);
            sheet.addFraction(count, total);
            sheet.addOneIn(count, total);
            sheet.addShare(atMost[column], total);
            if (isNumber)
                sheet.addShare(total - atMost[column] + count, total);
        };
}

} // namespace

Sheet exhibitSheet(const Subject& subject, const Survey& survey, const Exhibit& exhibit,
                   const std::vector<std::array<int, 2>>& lines, const TablesState& state)
{
    Sheet sheet;
    if (exhibit.isEmpty())
        return sheet;
    for (std::size_t which = 0; which < subject.request.quantities.size(); ++which)
        sheet.addColumn(subject.titles[static_cast<qsizetype>(which)],
                        subject.request.quantities[which].text().trimmed());
    sheet.shown.textColumns = static_cast<int>(subject.titles.size());
    const AddFigures addFigures = exhibit.isSample     ? sampleColumns(sheet, subject, exhibit)
                                  : exhibit.hasOther() ? besideColumns(sheet, subject, survey, exhibit)
                                  : exhibit.across.size() > 0
                                      ? cellColumns(sheet, subject, exhibit, state.shareOf)
                                      : valueColumns(sheet, subject, survey, exhibit,
                                                     accumulationOf(state, exhibit.of, exhibit.across));
    for (const auto& [column, row] : lines) {
        sheet.addRow();
        sheet.add(exhibit.of.entries[column].name, exhibit.of.entries[column].key);
        if (row >= 0)
            sheet.add(exhibit.across.entries[row].name, exhibit.across.entries[row].key);
        addFigures(column, row);
    }
    return sheet;
}

Sheet questionSheet(const Subject& subject, const Survey& survey)
{
    Sheet sheet;
    const bool isAlone = subject.questions.size() == 1;
    Subject whole = subject;
    whole.conditionWords.clear();
    sheet.addColumn(Text::tr("Event"), "event");
    sheet.addColumn(handsHeading(subject), whole.countedText(), !isAlone);
    sheet.addColumn(Text::tr("Out of"), "out_of", true);
    sheet.addColumn(Text::tr("Chance"), "probability");
    sheet.addColumn(Text::tr("Fraction"), "fraction", true);
    const auto add = [&sheet](const QString& name, const QString& expression, Count part, Count total) {
        sheet.addRow();
        sheet.add(name, expression);
        sheet.addCount(part);
        sheet.addCount(total);
        sheet.addShare(part, total);
        sheet.addFraction(part, total);
    };
    const Regions& regions = survey.answers[0];
    const QString a = '(' + subject.questions[0].asked.text().trimmed() + ')';
    const QString b = '(' + subject.questions[0].given.text().trimmed() + ')';
    if (!isAlone) {
        for (std::size_t i = 0; i < subject.questions.size(); ++i)
            add(subject.questions[i].words(), subject.questions[i].expression(), survey.answers[i].both,
                survey.answers[i].given());
    } else if (subject.conditionWords.isEmpty()) {
        add(Text::tr("Yes"), a, regions.asked(), regions.all());
        add(Text::tr("No"), "not " + a, regions.all() - regions.asked(), regions.all());
    } else {
        add(Text::tr("A if B"), a + " if " + b, regions.both, regions.given());
        add(Text::tr("B if A"), b + " if " + a, regions.both, regions.asked());
        add("A", a, regions.asked(), regions.all());
        add("B", b, regions.given(), regions.all());
        add(Text::tr("A and B"), a + " and " + b, regions.both, regions.all());
        add(Text::tr("A, not B"), a + " and not " + b, regions.onlyAsked, regions.all());
        add(Text::tr("B, not A"), b + " and not " + a, regions.onlyGiven, regions.all());
        add(Text::tr("Neither"), "not " + a + " and not " + b, regions.neither, regions.all());
    }
    return sheet;
}

Sheet sizeSheet(const Subject& subject, const Survey& survey)
{
    Sheet sheet;
    sheet.addColumn(subject.deck().isDice() ? Text::tr("Dice") : Text::tr("Cards"),
                    subject.deck().isDice() ? "dice" : "cards");
    for (const Subject::Asked& question : subject.questions) {
        sheet.addColumn(question.words(), "probability of " + question.expression());
        sheet.addColumn(Text::tr("Fraction") + ", " + question.words(),
                        "fraction of " + question.expression(), true);
    }
    for (const Survey::Size& size : survey.sizes) {
        sheet.addRow();
        sheet.addCount(size.cards);
        for (const std::optional<Chance>& answer : size.answers) {
            const Chance chance = answer.value_or(Chance());
            sheet.addShare(chance.count, chance.total);
            sheet.addFraction(chance.count, chance.total);
        }
    }
    return sheet;
}

} // namespace handlab
