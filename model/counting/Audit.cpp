#include "counting/Audit.h"

#include "cards/Random.h"
#include "counting/HandClasses.h"
#include "counting/compiled/Classifier.h"

#include <map>
#include <numeric>

namespace handlab {
namespace {

int auditSize(const Deck& deck)
{
    return deck.isDice() ? Hand::playing : std::min(Hand::playing, deck.size());
}

} // namespace

Audit::Audit(const CompiledRules& rules) : size(auditSize(rules.deck())), rows(rules.ruleSet().rowCount())
{
    const RuleSet& ruleSet = rules.ruleSet();
    Classifier classifier(rules);
    Random random(1);
    forEachClass(ruleSet.deck, {size}, ClassDetail(ruleSet), [&](const HandClass& hands) {
        const RuleMask holding = classifier.rulesThatHold(hands.hand);
        const int first = ruleSet.rowOf(firstOf(holding));
        total += hands.weight;
        if (random.keeps(hands.weight, rows[first].takes))
            rows[first].example = hands.hand;
        for (RuleMask later = holding & (holding - 1); later != 0; later &= later - 1) {
            rows[std::countr_zero(later)].loses += hands.weight;
            rows[std::countr_zero(later)].takers |= ruleBit(first);
        }
    });
    for (int rule = 0; rule < ruleSet.size(); ++rule)
        for (int weaker = ruleSet.size() - 1; weaker > rule; --weaker)
            if (!isDead(weaker) && rows[weaker].takes < rows[rule].takes)
                rows[rule].rarerWeaker = weaker;
}

QString Audit::commentOn(const RuleSet& ruleSet, int rule) const
{
    const Row& row = rows[rule];
    if (!isDead(rule))
        return row.rarerWeaker ? Text::tr("%1 is more common than the weaker %2.")
                                     .arg(ruleSet.nameOf(rule), ruleSet.nameOf(row.rarerWeaker))
                               : QString();
    if (row.loses == 0)
        return Text::tr("%1 never fires: its condition is never true.").arg(ruleSet.nameOf(rule));
    QStringList takers;
    for (RuleMask left = row.takers; left != 0; left &= left - 1)
        takers << ruleSet.nameOf(firstOf(left));
    return Text::tr("%1 never fires: it is always shadowed by %2.")
        .arg(ruleSet.nameOf(rule), joinWithAnd(takers));
}

std::vector<int> Audit::byRarity() const
{
    std::vector<int> order(rows.size() - 1);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [this](int rule) { return isDead(rule) ? rows[rule].loses : rows[rule].takes; });
    return order;
}

Result<std::vector<Change>> compareRuleSets(const CompiledRules& first, const CompiledRules& second)
{
    const RuleSet& before = first.ruleSet();
    const RuleSet& after = second.ruleSet();
    if (before.deck != after.deck)
        return Error{
            Text::tr("the two rule sets have different decks, so they have no hands in common to compare")};
    std::map<std::pair<Category, Category>, Change> found;
    Classifier classifyBefore(first);
    Classifier classifyAfter(second);
    Random random(1);
    forEachClass(before.deck, {auditSize(before.deck)}, ClassDetail(before) | ClassDetail(after),
                 [&](const HandClass& hands) {
                     const Category from = firstOf(classifyBefore.rulesThatHold(hands.hand));
                     const Category to = firstOf(classifyAfter.rulesThatHold(hands.hand));
                     Change& change = found.try_emplace({from, to}, Change{from, to, 0, {}}).first->second;
                     if (random.keeps(hands.weight, change.count))
                         change.example = hands.hand.sorted();
                 });

    std::vector<Change> changes;
    for (const auto& [key, change] : found)
        if (nameKey(before.nameOf(change.from)) != nameKey(after.nameOf(change.to)))
            changes.push_back(change);
    std::ranges::stable_sort(changes, std::greater(), &Change::count);
    return changes;
}

} // namespace handlab
