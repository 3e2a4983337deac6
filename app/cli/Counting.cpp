#include "cli/Console.h"
#include "cli/Input.h"
#include "cli/Json.h"
#include "cli/Tables.h"
#include "cli/Waiting.h"
#include "counting/Chance.h"
#include "counting/Figures.h"
#include "io/notation/CardText.h"
#include "rules/Readings.h"
#include "sampling/Simulation.h"

#include <QJsonDocument>

namespace handlab::cli {
namespace {

Situation situationOf(const Options& options, const Deck& deck)
{
    const Hand given = require(parseHand(options.given, deck), "--given");
    const Situation situation{options.cards, given, deadCards(options, deck, CardSet::of(given))};
    require(check(deck, situation));
    return situation;
}

/// "1000000", "1,000,000", "1_000_000" or "1e6".
Count dealsOf(QString text)
{
    static const QRegularExpression grouped(R"(^\d{1,3}([,_' ]\d{3})+$)");
    if (text.contains(grouped))
        text.removeIf([](QChar letter) { return !letter.isDigit(); });
    const double deals = text.toDouble();
    if (deals > static_cast<double>(Simulation::maxDeals))
        throw Error{"--deals: past the limit of 10^12 deals"};
    if (deals < 1 || deals != std::floor(deals))
        throw Error{"--deals: " + text + " is not a whole number of at least 1"};
    return static_cast<Count>(deals);
}

void printShapes(const Options& options, const Deck& deck, const Situation& situation)
{
    const std::vector<Slice> shapes = countShapes(deck, situation);
    const Count total = totalOf(deck, situation);
    if (!options.json)
        return printGrid(
            options, [&](Reader reader) { return shapeGrid(shapes, reader); }, formatCount(total) + " hands");
    QJsonArray rows;
    for (const Slice& shape : shapes) {
        const Hand naturals = shape.example.at(~wildPlaces(deck, shape.example));
        rows << QJsonObject{{"shape", shape.label},
                            {"histogram", histogramJson(FrequencyTable(naturals))},
                            {"count", qint64{shape.count}}};
    }
    printJson(QJsonObject{{"total", qint64{total}}, {"rows", rows}});
}

} // namespace

Status table(const Options& options)
{
    const RuleSet ruleSet = loadRules(options.rules);
    const Situation situation = situationOf(options, ruleSet.deck);
    if (options.by == "histogram") {
        printShapes(options, ruleSet.deck, situation);
        return Fine;
    }
    const CompiledRules rules(ruleSet);
    const CategoryTable exact = withProgress([&] { return countCategories(rules, situation); });
    if (options.json)
        printJson(tableJson(ruleSet, exact));
    else
        printGrid(
            options, [&](Reader reader) { return exactGrid(ruleSet, exact, reader); },
            formatCount(exact.total) + " hands");
    return Fine;
}

Status chance(const Options& options)
{
    const CompiledRules rules(loadRules(options.rules));
    const Situation situation = situationOf(options, rules.deck());
    const Scope scope = rules.ruleSet().questionScope();
    const Condition asked = require(Condition::parse(options.arguments.join(' '), scope), "condition");
    const Condition given = options.condition.isNull()
                                ? Condition()
                                : require(Condition::parse(options.condition, scope), "--if");
    const Chance answer = withProgress([&] { return countChance(rules, situation, asked, given); });
    if (answer.total == 0)
        throw Error{"--if: this never holds, so there are no hands to count among"};
    const QString fraction = fractionOf(answer.count, answer.total);
    if (options.json)
        printJson(QJsonObject{
            {"count", qint64{answer.count}}, {"total", qint64{answer.total}}, {"fraction", fraction}});
    else
        printLine(QString("%1 = %2 (%3 of %4 hands)")
                      .arg(fraction, formatPercent(answer.count, answer.total), formatCount(answer.count),
                           formatCount(answer.total)));
    return Fine;
}

Status simulate(const Options& options)
{
    const SharedRules rules = compile(loadRules(options.rules));
    const Situation situation = situationOf(options, rules->deck());
    const Count deals = dealsOf(options.deals);
    const std::uint64_t seed =
        options.seed.isNull() ? freshSeed() : require(parseSeed(options.seed), "--seed");
    const CategoryTable exact = withProgress([&] { return countCategories(*rules, situation); });
    const CategoryTable observed =
        withProgress([&] { return Simulation(rules, situation, seed).deal(0, deals, options.threads); });
    if (options.json) {
        // Qt's JSON numbers are signed, and a seed must come back digit for digit.
        const QByteArray rest =
            QJsonDocument(observedJson(rules->ruleSet(), observed, exact)).toJson(QJsonDocument::Compact);
        printLine(QString("{\"seed\":%1,").arg(seed) + QString::fromUtf8(rest.mid(1)));
        return Fine;
    }
    if (options.csv && options.seed.isNull())
        warn(QString("seed %1").arg(seed));
    printObserved(options, rules->ruleSet(), observed, exact,
                  QString("%1 deals, seed %2").arg(formatCount(deals)).arg(seed));
    return Fine;
}

} // namespace handlab::cli
