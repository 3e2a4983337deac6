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

/// The one of `known` that the word means, whatever its case; empty if none.
QString meaningOf(const QString& word, const QStringList& known)
{
    const auto found = std::ranges::find(known, word.trimmed().toLower());
    return found == known.end() ? QString() : *found;
}

/// One word, or a list of them.
QStringList wordsOf(const QJsonValue& value)
{
    QStringList words = value.isString() ? QStringList{value.toString()} : value.toVariant().toStringList();
    words.removeAll(QString());
    return words;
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

QList<Error> lessonWarnings(const JsonFile& lesson)
{
    // Finding a line takes a pass over the file.
    constexpr qsizetype mostWithLines = 20;
    QList<Error> warnings;
    const QJsonArray scenes = lesson.root["scenes"].toArray();
    for (int index = 0; index < scenes.size(); ++index) {
        const auto check = [&](const JsonPath& path, const QJsonValue& value, const QStringList& known) {
            for (const QString& word : wordsOf(value)) {
                if (!meaningOf(word, known).isEmpty())
                    continue;
                const QString message = Text::tr("scene %1: ").arg(index + 1) +
                                        Text::tr("“%1” means nothing in “%2”, which takes %3")
                                            .arg(word, path.last().toString(), known.join(", "));
                warnings << (warnings.size() < mostWithLines
                                 ? lesson.errorAt(JsonPath{"scenes", index} + path, message)
                                 : Error{message});
            }
        };
        const QJsonValue scene = scenes[index];
        check({"covered"}, scene["covered"], Stage::covers());
        for (const Choice& choice : choices())
            if (!choice.allowed.isEmpty())
                check({choice.model, choice.property}, scene[choice.model][choice.property], choice.allowed);
    }
    return lesson.warnings() + warnings;
}

void restoreScene(Workspace& workspace, const Scene& scene)
{
    const QJsonObject& source = scene.source;
    HandModel& hand = *workspace.hand();
    const bool sameRules = hand.ruleSet().source == scene.ruleSet.source;
    hand.setState({{scene.size, scene.hand, scene.dead},
                   sameRules ? hand.state().ruleSet : std::make_shared<const RuleSet>(scene.ruleSet)});
    workspace.settings()->overrideWith("showArrays", source["arrays"].toBool());
    QStringList covered;
    for (const QString& word : wordsOf(source["covered"]))
        covered << meaningOf(word, Stage::covers());
    covered.removeAll(QString());
    covered.removeDuplicates();
    workspace.stage()->setCovered(covered);
    restoreDeal(workspace, source["showdown"]);
    workspace.stage()->show(source["page"].toString("build"));
    for (const Choice& choice : choices()) {
        QVariant value = source[choice.model][choice.property].toVariant();
        if (!choice.allowed.isEmpty())
            value = meaningOf(value.toString(), choice.allowed);
        const bool usable = !value.isNull() && value.convert(choice.fallback.metaType()) &&
                            (choice.allowed.isEmpty() || choice.allowed.contains(value.toString()));
        modelOf(workspace, choice)->setProperty(choice.property, usable ? value : choice.fallback);
    }
}

} // namespace handlab
