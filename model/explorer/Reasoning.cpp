#include "explorer/Reasoning.h"

#include "cards/Names.h"
#include "counting/CountingFormula.h"
#include "counting/Figures.h"
#include "explorer/Phrasebook.h"
#include "reports/QuantityReports.h"

#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

namespace handlab {
namespace {

using Factors = std::vector<CountingFormula::Factor>;
using Cell = Distribution::Cell;

/// The hands with so many cards of some set.
Factors argueCount(const Deck& deck, const Situation& situation, const Quantity& quantity, Value value)
{
    const auto countIn = [&](std::span<const Card> cards) {
        return static_cast<int>(quantity.valueOf(Facts::ofDealt(deck, cards)));
    };
    const std::vector<Card> stock = cardsLeft(deck, situation.taken());
    const int good = countIn(stock);
    const int others = static_cast<int>(stock.size()) - good;
    const int hits = static_cast<int>(value) - countIn(situation.given);
    const int misses = situation.draws() - hits;
    if (hits < 0 || misses < 0)
        return {};
    if (!deck.isDice())
        return {choiceOf(Text::tr("%1 of the %2 cards that count").arg(hits).arg(good), good, hits),
                choiceOf(Text::tr("%1 of the %2 others").arg(misses).arg(others), others, misses)};
    return {choiceOf(Text::tr("which of the dice count"), situation.draws(), hits),
            choiceOf(Text::tr("a face that counts for each"), good, 1, hits),
            choiceOf(Text::tr("another face for each other die"), others, 1, misses)};
}

std::vector<int> partsOfShape(const QString& shape)
{
    std::vector<int> parts;
    for (const QString& part : shape.split('+', Qt::SkipEmptyParts))
        if (part.toInt() > 0)
            parts.push_back(part.toInt());
    return parts;
}

/// In how many orders dice of that shape can be rolled.
CountingFormula::Factor ordersOf(const std::vector<int>& parts)
{
    CountingFormula::Factor orders{Text::tr("the orders in which they can fall"), {}, 1};
    QStringList repeats;
    int dice = 0;
    for (const int part : parts) {
        orders.value *= choose(dice += part, part);
        if (part > 1)
            repeats << QString::number(part) + '!';
    }
    orders.symbols = QString::number(dice) + '!';
    if (!repeats.isEmpty())
        orders.symbols += repeats.size() == 1 ? '/' + repeats[0] : "/(" + repeats.join("·") + ')';
    return orders;
}

/// How many there are of each number, where equal ones stand together.
std::vector<int> runLengths(const std::vector<int>& numbers)
{
    std::vector<int> lengths;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        i > 0 && numbers[i] == numbers[i - 1] ? ++lengths.back() : lengths.emplace_back(1);
    return lengths;
}

/// All the hands of one shape.
Factors argueShape(const Deck& deck, const std::vector<int>& parts)
{
    std::map<int, int, std::greater<>> histogram;
    for (const int part : parts)
        ++histogram[part];
    Factors factors;
    int left = deck.rankCount();
    for (const auto& [frequency, ranks] : histogram) {
        const QString words = deck.isDice() ? Text::tr("%n face(s) that come %1", nullptr, ranks)
                                            : Text::tr("%n rank(s) held %1", nullptr, ranks);
        factors.push_back(choiceOf(words.arg(timesText(frequency)), left, ranks));
        left -= ranks;
        if (!deck.isDice())
            factors.push_back(choiceOf(Text::tr("the suits for each"), deck.suitCount(), frequency, ranks));
    }
    if (deck.isDice())
        factors.push_back(ordersOf(parts));
    return factors;
}

bool comesTo(const Factors& factors, Count count)
{
    for (const CountingFormula::Factor& factor : factors) {
        if (factor.value <= 0 || count % factor.value != 0)
            return false;
        count /= factor.value;
    }
    return count == 1 && !factors.empty();
}

Reasoning asProduct(const Factors& factors, const QString& remark = {})
{
    Reasoning reasoning{{}, remark};
    for (const CountingFormula::Factor& factor : factors)
        reasoning.steps.push_back(
            {reasoning.steps.empty() ? "" : "×", factor.symbols, factor.value, factor.words});
    return reasoning;
}

void addPart(Reasoning& sum, const QString& symbols, Count count, const QString& words)
{
    sum.steps.push_back({sum.steps.empty() ? "" : "+", symbols, count, words});
}

/// Empty unless the quantity counts the cards of a set, and the formula holds.
Factors plainCount(const Deck& deck, const Request& request, const Cell& cell)
{
    const Quantity& quantity = request.quantities[0];
    const Quantity::Node& root = quantity.root();
    if (request.quantities.size() > 1 || !request.drawnPlaces().empty() ||
        !(root.is("freq") || root.is("suit") || root.is("count") || root.is("wilds")))
        return {};
    const Factors factors = argueCount(deck, request.situation, quantity, cell.values[0]);
    return comesTo(factors, cell.count) ? factors : Factors();
}

Reasoning byValue(const RuleSet& ruleSet, const Request& request, const std::vector<Cell>& cells)
{
    Reasoning sum{{}, Text::tr("No hand is in two of these, so their counts add up.")};
    for (const Cell& cell : cells) {
        QStringList names;
        for (const Quantity& quantity : request.quantities)
            names << nameOfValue(ruleSet, quantity, cell.values[names.size()], Reader::People);
        QStringList symbols;
        for (const CountingFormula::Factor& factor : plainCount(ruleSet.deck, request, cell))
            symbols << factor.symbols;
        if (symbols.isEmpty())
            addPart(sum, names.join(", "), cell.count, {});
        else
            addPart(sum, symbols.join("·"), cell.count, Text::tr("exactly") + ' ' + names[0]);
    }
    return sum;
}

Reasoning bySuitShape(const CompiledRules& rules, const Request& request, const Cell& cell)
{
    const Quantity shape = *Quantity::parseAny("suit_shape", rules.ruleSet().questionScope());
    const auto table =
        distribution(rules, {request.situation, {request.quantities[0], shape}, request.condition});
    Reasoning sum{{}, Text::tr("Added up by the lengths of the suits, the most common first.")};
    std::vector<Cell> parts = table ? table->cells : std::vector<Cell>();
    std::ranges::stable_sort(parts, std::greater(), &Cell::count);
    for (const Cell& part : parts) {
        if (part.values[0] != cell.values[0])
            continue;
        const QString name = nameOfValue(rules.ruleSet(), shape, part.values[1], Reader::Programs);
        std::vector<int> alike;
        Factors factors(1);
        for (const QString& length : name.split('-')) {
            alike.push_back(length.toInt());
            factors.push_back(
                choiceOf(Text::tr("%1 of one suit").arg(length), rules.deck().rankCount(), length.toInt()));
        }
        factors[0] = ordersOf(runLengths(alike));
        factors[0].words = Text::tr("which suit has which length");
        if (part.count == cell.count && request.drawnPlaces().empty() && comesTo(factors, cell.count))
            return asProduct(factors);
        addPart(sum, name, part.count, {});
    }
    return sum;
}

Reasoning byShape(const CompiledRules& rules, const Request& request, const Cell& cell)
{
    if (request.quantities[0].suitDetail() > SuitDetail::None && !request.readsVerdict())
        return bySuitShape(rules, request, cell);
    const Deck& deck = rules.deck();
    const Quantity shape = *Quantity::parseAny("shape", rules.ruleSet().questionScope());
    const auto table =
        distribution(rules, {request.situation, {request.quantities[0], shape}, request.condition});
    if (!table)
        return {};
    // Each set of faces then comes in all its orders.
    const bool anyOrder = deck.isDice() && request.situation.given.empty() && request.drawnPlaces().empty();
    Reasoning sum{
        {}, Text::tr("Added up by the shape of the histogram, where 2+2+1 is two pairs and a single one.")};
    for (const Cell& part : table->cells) {
        if (part.values[0] != cell.values[0])
            continue;
        const std::vector<int> parts =
            partsOfShape(nameOfValue(rules.ruleSet(), shape, part.values[1], Reader::Programs));
        if (const Factors factors = argueShape(deck, parts);
            part.count == cell.count && request.drawnPlaces().empty() &&
            request.situation.taken().size() == 0 && request.situation.given.empty() &&
            std::accumulate(parts.begin(), parts.end(), 0) == request.situation.size &&
            comesTo(factors, cell.count))
            return asProduct(factors);
        QStringList names(request.situation.size - std::accumulate(parts.begin(), parts.end(), 0),
                          Text::tr("wild"));
        for (const int size : parts | std::views::reverse)
            names.prepend(QString::number(size));
        const QString name = Text::tr("Shape %1").arg(names.join('+'));
        const Count orders = anyOrder ? ordersOf(parts).value : 1;
        if (anyOrder && part.count == cell.count)
            return asProduct({{Text::tr("sets of faces, of the shape %1").arg(names.join('+')),
                               formatCount(part.count / orders), part.count / orders},
                              ordersOf(parts)});
        addPart(sum, anyOrder ? formatCount(part.count / orders) + "·" + formatCount(orders) : name,
                part.count, anyOrder ? name : QString());
    }
    if (anyOrder)
        sum.remark = Text::tr(
            "For each shape of the histogram: its sets of faces, times the orders in which they can fall.");
    return sum;
}

} // namespace

Reasoning explainCount(const CompiledRules& rules, const Request& request, const std::vector<Cell>& cells)
{
    if (cells.size() != 1 || request.quantities.size() > 1)
        return byValue(rules.ruleSet(), request, cells);
    const Cell& cell = cells[0];
    if (const Factors factors = plainCount(rules.deck(), request, cell); !factors.empty())
        return asProduct(factors);
    if (request.isPlainCategories())
        if (const auto formula = formulaFor(rules, request.situation, static_cast<int>(cell.values[0])))
            return asProduct(formula->factors,
                             Text::tr("A common mistake: %1 in place of %2 gives %3. %4")
                                 .arg(formula->slip.symbols, formula->factors[formula->slipAt].symbols,
                                      formatCount(formula->mistakenProduct()), formula->slip.words));
    return byShape(rules, request, cell);
}

Reasoning explainAnswer(const CompiledRules& rules, const Request& request)
{
    const Quantity& asked = request.quantities[0];
    const Scope scope = rules.ruleSet().questionScope();
    std::vector<const Quantity::Node*> terms;
    for (const Quantity::Node& node : asked.nodes())
        if (node.term != nullptr)
            terms.push_back(&node);

    // A question about one number is explained by the values of that number for which it holds.
    if (terms.size() == 1 && (terms[0]->gives() != Term::Truth || terms[0]->is("has"))) {
        const QString term = asked.textOf(*terms[0]);
        const auto number = Quantity::parseAny(terms[0]->is("has") ? "count" + term.mid(3) : term, scope);
        const auto among =
            Condition::parse(conjunction(request.condition.text(), '(' + asked.text() + ')'), scope);
        if (number && among) {
            const Request values{request.situation, {*number}, *among};
            if (const auto table = distribution(rules, values))
                return explainCount(rules, values, table->cells);
        }
    }
    if (const Quantity::Node& root = asked.root();
        root.is("is") && root.argument.special < 0 && request.condition.text().isEmpty())
        return explainCount(rules, {request.situation, {*Quantity::parseAny("category", scope)}},
                            {{{root.argument.number},
                              countCategories(rules, request.situation).counts[root.argument.number]}});
    const auto table = distribution(rules, request);
    return table ? byShape(rules, request, {{1}, table->countOf({1})}) : Reasoning();
}

} // namespace handlab
