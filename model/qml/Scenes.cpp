#include "qml/Scenes.h"

#include "cards/Names.h"
#include "io/CardText.h"
#include "qml/Workspace.h"

namespace handlab {
namespace {

/// One choice on a page: a property of a model, stored under the same name. These names are part of the
/// lesson format, and they are restored in this order.
struct Choice {
    const char* model;
    const char* property;
    QVariant fallback;
    QStringList allowed = {};
};

QList<Choice> choices()
{
    return {{"steps", "method", "count", StepsModel::methods()},
            {"steps", "guarded", true},
            {"steps", "patterns", QStringList()},
            {"steps", "language", "py", {"py", "cpp"}},
            {"steps", "position", 0},
            {"tables", "view", "exact", {"exact", "question", "simulation", "file"}},
            {"tables", "given", false},
            {"tables", "beside", ""},
            {"tables", "logarithmic", false},
            {"tables", "selected", 0},
            {"tables", "detail", "why", {"why", "rank", "shape"}},
            {"question", "asked", ""},
            {"question", "given", ""},
            {"simulation", "seed", "1"},
            {"simulation", "deals", 0.0},
            {"audit", "tool", "check", {"check", "compare", "deck", "language"}},
            {"audit", "other", "standard", builtInRuleSets()},
            {"practice", "hard", false},
            {"practice", "seed", "1"}};
}

QObject* modelOf(Workspace& workspace, const Choice& choice)
{
    return workspace.property(choice.model).value<QObject*>();
}

QString deadText(const Deck& deck, CardSet dead)
{
    std::vector<Card> cards = deck.cards();
    std::erase_if(cards, [dead](Card card) { return !dead.has(card); });
    return textOf(cards);
}

void restoreDeal(Workspace& workspace, const QJsonValue& stored)
{
    const Deck& deck = workspace.hand()->deck();
    auto state = DealModel::parse(deck, stored["hands"].toString(), stored["board"].toString(),
                                  stored["usesBoard"].toBool(true));
    if (!state) // Whole hands, which need no board.
        state = DealModel::parse(deck, stored["hands"].toString(), {}, false);
    if (!state)
        state = DealModel::State();
    state->hands.resize(
        std::clamp<std::size_t>(stored["seats"].toInt(), state->hands.size(), OpenDeal::maxPlayers));
    if (const auto dead = parseCards(stored["dead"].toString(), deck, {.limit = deck.size()}))
        state->dead = CardSet::of(dead->cards);
    workspace.deal()->change(*state);
}

} // namespace

QJsonObject captureScene(Workspace& workspace)
{
    const HandModel& hand = *workspace.hand();
    const DealModel& deal = *workspace.deal();
    QJsonObject scene{{"page", workspace.stage()->page},
                      {"cards", hand.size()},
                      {"hand", hand.text()},
                      {"dead", deadText(hand.deck(), hand.situation().dead)},
                      {"arrays", workspace.settings()->showArrays},
                      {"covered", QJsonArray::fromStringList(workspace.stage()->covered)},
                      {"showdown", QJsonObject{{"hands", deal.handsText()},
                                               {"board", deal.boardText()},
                                               {"usesBoard", deal.usesBoard()},
                                               {"seats", static_cast<int>(deal.state().hands.size())},
                                               {"dead", deadText(hand.deck(), deal.state().dead)}}}};
    for (const Choice& choice : choices()) {
        QJsonObject group = scene[choice.model].toObject();
        group[choice.property] =
            QJsonValue::fromVariant(modelOf(workspace, choice)->property(choice.property));
        scene[choice.model] = group;
    }
    return scene;
}

void restoreScene(Workspace& workspace, const Scene& scene)
{
    const QJsonObject& source = scene.source;
    HandModel& hand = *workspace.hand();
    const bool sameRules = hand.ruleSet().source == scene.ruleSet.source;
    hand.setState({{scene.size, scene.hand, scene.dead},
                   sameRules ? hand.state().ruleSet : std::make_shared<const RuleSet>(scene.ruleSet)});
    workspace.settings()->overrideWith("showArrays", source["arrays"].toBool());
    QStringList covered = source["covered"].toVariant().toStringList();
    covered.removeIf([](const QString& part) { return !Stage::covers().contains(part); });
    workspace.stage()->setCovered(covered);
    restoreDeal(workspace, source["showdown"]);
    workspace.stage()->show(source["page"].toString("build"));
    for (const Choice& choice : choices()) {
        QVariant value = source[choice.model][choice.property].toVariant();
        const bool usable = !value.isNull() && value.convert(choice.fallback.metaType()) &&
                            (choice.allowed.isEmpty() || choice.allowed.contains(value.toString()));
        modelOf(workspace, choice)->setProperty(choice.property, usable ? value : choice.fallback);
    }
}

} // namespace handlab
