#include "io/LessonFile.h"

#include "io/CardText.h"
#include "io/DealText.h"

#include <QDir>
#include <QJsonArray>

namespace handlab {

QStringList pageNames()
{
    return {"build", "steps", "tables", "rules", "showdown", "practice"};
}

Result<Scene> parseScene(const JsonFile& lesson, int index)
{
    const QJsonValue value = lesson.root["scenes"][index];
    const auto fault = [&](const QString& key, const QString& message) {
        return lesson.errorAt({"scenes", index, key}, Text::tr("scene %1: ").arg(index + 1) +
                                                          (key.isEmpty() ? QString() : "“" + key + "”: ") +
                                                          message);
    };
    if (!value.isObject())
        return fault({}, Text::tr("a scene must be an object"));
    for (const char* key : {"title", "caption", "page", "rules", "hand", "dead"})
        if (!value[key].isUndefined() && !value[key].isString())
            return fault(key, Text::tr("this must be text"));
    if (!pageNames().contains(value["page"].toString("build")))
        return fault("page", Text::tr("the pages are %1").arg(pageNames().join(", ")));

    // Never a path: a lesson must work on any machine.
    const QString name = value["rules"].toString("standard");
    const bool carried = lesson.root["ruleSets"].toObject().contains(name);
    if (!carried && !builtInRuleSets().contains(name))
        return fault("rules", Text::tr("%1 is neither built in nor among the lesson's “ruleSets”").arg(name));
    const auto ruleSet = carried ? parseRuleSet(lesson, {"ruleSets", name}) : loadRuleSet(name);
    if (!ruleSet)
        return ruleSet.error();

    const Deck& deck = ruleSet->deck;
    const auto hand = parseHand(value["hand"].toString(), deck, true);
    if (!hand)
        return fault("hand", hand.error().message);
    const auto dead =
        parseCards(value["dead"].toString(), deck, {.limit = deck.size(), .taken = CardSet::of(*hand)});
    if (!dead)
        return fault("dead", dead.error().message);
    const int size =
        value["cards"].isUndefined() ? std::max(hand->size(), Hand::playing) : value["cards"].toInt();
    if (size < std::max(hand->size(), 1) || size > Hand::capacity)
        return fault("cards", Text::tr("a hand has 1 to 7 cards, and room for those in “hand”"));
    DealReader reader(deck, false, true);
    const auto board = reader.read(value["showdown"]["board"].toString(), Hand::playing);
    if (const auto hands =
            board ? reader.readLine(value["showdown"]["hands"].toString(),
                                    Hand::capacity - (board->cards.isEmpty() ? 0 : Hand::playing))
                  : board.error();
        !hands)
        return fault("showdown", hands.error().message);
    return Scene{value.toObject(), *ruleSet, size, *hand, CardSet::of(dead->cards)};
}

Problem checkLesson(const JsonFile& lesson)
{
    if (!lesson.root["scenes"].isArray())
        return lesson.errorAt({"scenes"}, Text::tr("“scenes” must be a list"));
    const auto count = static_cast<int>(lesson.root["scenes"].toArray().size());
    for (int index = 0; index < count; ++index)
        if (const auto scene = parseScene(lesson, index); !scene)
            return scene.error();
    return {};
}

QStringList builtInLessons()
{
    QStringList paths;
    for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << entry.filePath();
    return paths;
}

} // namespace handlab
