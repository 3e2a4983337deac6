#include "explorer/Survey.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "io/documents/RuleSetFile.h"

namespace handlab {
namespace {

Result<Tabulation> tabulate(const CompiledRules& rules, const Request& request,
                            std::vector<Count>* contains = nullptr)
{
    if (const Problem problem = checkRequest(rules.deck(), request))
        return *problem;
    if (request.isPlainCategories()) {
        const CategoryTable table = countCategories(rules, request.situation);
        if (contains != nullptr)
            *contains = table.contains;
        return Tabulation::make(rules.ruleSet(), request, distributionOf(table));
    }
    const auto table = distribution(rules, request);
    return table ? Tabulation::make(rules.ruleSet(), request, *table) : table.error();
}

} // namespace

bool Regions::areIndependent() const
{
    return given() > 0 && fractionOf(both, given()) == fractionOf(asked(), all());
}

double Survey::Size::shareOf(std::size_t question) const
{
    const std::optional<Chance>& answer = answers[question];
    return answer ? static_cast<double>(answer->count) / static_cast<double>(answer->total) : -1;
}

Survey::Survey(const Subject& subject)
{
    if (subject.bySize && std::ranges::none_of(subject.problems, &Problem::has_value))
        countSizes(subject);
    problem = subject.fault();
    if (!problem.isEmpty())
        return;
    const SharedRules rules = subject.rules->compiled();
    const auto table = tabulate(*rules, subject.request, &contains);
    Problem failure = table ? Problem() : table.error();
    for (std::size_t i = 0; i < subject.questions.size() && !failure && !subject.bySize; ++i) {
        const Subject::Asked& question = subject.questions[i];
        const auto cells =
            distribution(*rules, {subject.request.situation, {question.asked, question.given}});
        if (cells)
            answers.push_back({cells->countOf({1, 1}), cells->countOf({1, 0}), cells->countOf({0, 1}),
                               cells->countOf({0, 0})});
        else
            failure = cells.error();
    }
    if (failure) {
        problem = capitalized(failure->message) + '.';
        return;
    }
    if (table->table.total == 0) {
        problem =
            Text::tr("“%1” never holds, so there are no hands to count among.").arg(subject.conditionWords);
        return;
    }
    exact = *table;
    countBeside(subject);
    if (!subject.bySize && !beside && subject.questions.size() < 2)
        outcomes = Outcomes(*rules, subject.request);
}

/// It keeps the situation, so there is none where its deck or size does not allow that.
void Survey::countBeside(const Subject& subject)
{
    const int size = subject.beside.toInt();
    if (size <= 0 && !builtInRuleSets().contains(subject.beside))
        return;
    const SharedRules rules = size > 0 ? subject.rules->compiled() : compile(*loadRuleSet(subject.beside));
    const Scope scope = rules->ruleSet().questionScope();
    Situation situation = subject.request.situation;
    situation.size = size > 0 ? size : situation.size;
    const bool inDeck = std::ranges::all_of(subject.deck().cards(), [&](Card card) {
        return rules->deck().has(card) || (!situation.taken().has(card) && situation.given.count(card) == 0);
    });
    const auto quantity = Quantity::parseAny(subject.request.quantities[0].text(), scope);
    const auto condition = subject.conditionWords.isEmpty()
                               ? Condition()
                               : Condition::parse(subject.request.condition.text(), scope);
    if (!inDeck || !quantity || !condition)
        return;
    const auto table = tabulate(*rules, {situation, {*quantity}, *condition});
    if (!table || table->table.total == 0)
        return;
    beside = *table;
    sideTitles =
        size > 0 ? QStringList{sizeText(subject.deck(), subject.request.situation.size),
                               sizeText(subject.deck(), size)}
                 : QStringList{shownName(subject.rules->ruleSet().name), shownName(rules->ruleSet().name)};
}

void Survey::countSizes(const Subject& subject)
{
    constexpr double nearlyCertain = 0.99;
    constexpr int leastShown = 8;
    constexpr int mostDice = 30;
    const SharedRules rules = subject.rules->compiled();
    Situation situation = subject.request.situation;
    const int chosen = situation.size;
    const int largest = subject.deck().isDice() ? mostDice : subject.deck().size() - situation.dead.size();
    for (situation.size = std::max(situation.given.size(), 1); situation.size <= largest; ++situation.size) {
        Size size{situation.size, {}};
        bool isSettled = true;
        for (const Subject::Asked& question : subject.questions) {
            const auto answer = countChance(*rules, situation, question.asked, question.given);
            size.answers.push_back(answer && answer->total > 0 ? std::optional(*answer) : std::nullopt);
            const std::size_t at = size.answers.size() - 1;
            const bool wasPossible =
                std::ranges::any_of(sizes, [at](const Size& earlier) { return earlier.shareOf(at) > 0; });
            isSettled =
                isSettled && (size.shareOf(at) > nearlyCertain || (size.shareOf(at) <= 0 && wasPossible));
        }
        if (std::ranges::any_of(size.answers, &std::optional<Chance>::has_value))
            sizes.push_back(size);
        if (isSettled && situation.size >= std::max(leastShown, chosen))
            break;
    }
}

QString Survey::crossing(const Subject& subject) const
{
    const std::size_t lines = subject.questions.size();
    // For each pair of lines, whether the first has been below the second.
    std::set<std::pair<std::size_t, std::size_t>> wasBelow;
    for (const Size& size : sizes) {
        const QString cards = sizeText(subject.deck(), size.cards);
        for (std::size_t one = 0; one < lines; ++one)
            for (std::size_t other = 0; other < lines; ++other) {
                const double rival = lines == 1 ? 0.5 : size.shareOf(other);
                if (size.shareOf(one) < 0 || rival < 0)
                    continue;
                if (size.shareOf(one) < rival)
                    wasBelow.insert({one, other});
                if (size.shareOf(one) <= rival || !wasBelow.contains({one, other}))
                    continue;
                return lines == 1 ? Text::tr("With %1 it becomes more likely than not.").arg(cards)
                                  : Text::tr("With %1, “%2” overtakes “%3”.")
                                        .arg(cards, subject.questions[one].words(),
                                             subject.questions[other].words());
            }
    }
    return {};
}

} // namespace handlab
