#include "qml/LessonModel.h"

#include "qml/Scenes.h"
#include "qml/Workspace.h"
#include "reports/Caption.h"

namespace handlab {
namespace {

QJsonObject emptyLesson()
{
    return {{"format", JsonFile::currentFormat}, {"title", Text::tr("My lesson")}, {"scenes", QJsonArray()}};
}

QJsonObject builtInLesson(int index)
{
    const auto file = JsonFile::read(builtInLessons().value(index));
    return file ? file->root : emptyLesson();
}

} // namespace

LessonModel::LessonModel(Workspace& workspace)
    : m_workspace(workspace), m_document("lesson", checkLesson, *workspace.settings(), lessonWarnings)
{
    connect(&m_document, &Document::contentChanged, this, &LessonModel::showScenes);
    connect(this, &LessonModel::languageChanged, this, &LessonModel::showScenes);
    connect(workspace.stage(), &Stage::presentingChanged, this, [this] {
        if (!m_workspace.stage()->presenting)
            stop();
    });
}

void LessonModel::showScenes()
{
    Rows rows;
    const QJsonArray scenes = m_document.content()["scenes"].toArray();
    for (const auto& scene : scenes)
        rows << QVariantMap{{"title", shownName(scene[u"title"].toString())},
                            {"caption", localized(scene[u"caption"].toString())},
                            {"covers", !scene[u"covered"].toArray().isEmpty()},
                            {"reveal", scene[u"reveal"].toBool(true)}};
    m_scenes.set(rows);
    emit edited();
}

QVariantList LessonModel::builtIn()
{
    QVariantList list;
    for (int index = 0; index < builtInLessons().size(); ++index) {
        const QJsonObject lesson = builtInLesson(index);
        list << QVariantMap{{"title", localized(lesson["title"].toString())},
                            {"scenes", lesson["scenes"].toArray().size()}};
    }
    return list;
}

void LessonModel::setTitle(const QString& title)
{
    QJsonObject lesson = m_document.content().isEmpty() ? emptyLesson() : m_document.content();
    lesson["title"] = title;
    m_document.edit(lesson, -1);
}

void LessonModel::createNew()
{
    m_document.guard([this] { m_document.reset(emptyLesson()); });
}

void LessonModel::copyBuiltIn(int index)
{
    m_document.guard([this, index] {
        m_document.reset(builtInLesson(index));
        setProperty("editing", true);
        showScene(0);
    });
}

Problem LessonModel::openFile(const QString& path)
{
    return m_document.open(path, [this] {
        m_open = m_editing = true;
        emit panelChanged();
        showScene(0);
    });
}

/// A rule set that is not built in goes into the lesson, once however many scenes use it.
QJsonObject LessonModel::capturedInto(QJsonObject& lesson)
{
    QJsonObject scene = captureScene(m_workspace);
    const QJsonObject& source = m_workspace.hand()->ruleSet().source;
    QJsonObject carried = lesson["ruleSets"].toObject();
    for (const QString& name : carried.keys() + builtInRuleSets())
        if ((carried.contains(name) ? carried[name].toObject() : loadRuleSet(name)->source) == source) {
            scene["rules"] = name;
            return scene;
        }
    QString name;
    for (int number = 1; name.isEmpty() || carried.contains(name); ++number)
        name = QString("own-%1").arg(number);
    carried[name] = source;
    lesson["ruleSets"] = carried;
    scene["rules"] = name;
    return scene;
}

void LessonModel::addScene()
{
    QJsonObject lesson = m_document.content().isEmpty() ? emptyLesson() : m_document.content();
    QJsonObject scene = capturedInto(lesson);
    QJsonArray scenes = lesson["scenes"].toArray();
    scene["title"] = Text::tr("Scene %1").arg(scenes.size() + 1);
    m_selected = selected() + 1;
    scenes.insert(m_selected, scene);
    lesson["scenes"] = scenes;
    m_document.edit(lesson);
}

void LessonModel::updateScene()
{
    if (selected() < 0)
        return;
    QJsonObject lesson = m_document.content();
    const QJsonObject scene = capturedInto(lesson);
    QJsonArray scenes = lesson["scenes"].toArray();
    for (const QString& key : scene.keys()) {
        // A group keeps what the window knows nothing of, such as "until".
        QVariantMap group = std::as_const(scenes)[selected()][key].toObject().toVariantMap();
        group.insert(scene[key].toObject().toVariantMap());
        setKey(scenes, selected(), key,
               scene[key].isObject() ? QJsonObject::fromVariantMap(group) : scene[key]);
    }
    lesson["scenes"] = scenes;
    m_document.edit(lesson);
    m_workspace.stage()->say(Text::tr("The scene now shows what the window does."));
}

void LessonModel::removeScene()
{
    if (selected() >= 0)
        m_document.editList("scenes", [index = selected()](QJsonArray& scenes) { scenes.removeAt(index); });
}

void LessonModel::moveScene(int from, int to)
{
    m_document.editList("scenes", [=](QJsonArray& scenes) { moveItem(scenes, from, to); });
    select(to);
}

void LessonModel::setText(const QString& key, const QString& text)
{
    if (selected() >= 0)
        m_document.editList(
            "scenes", [&](QJsonArray& scenes) { setKey(scenes, selected(), key, text); },
            2 * selected() + (key == "title" ? 1 : 2));
}

void LessonModel::setReveal(bool reveal)
{
    m_document.editList("scenes", [&](QJsonArray& scenes) { setKey(scenes, selected(), "reveal", reveal); });
}

void LessonModel::select(int index)
{
    m_selected = std::max(index, 0);
    emit edited();
}

void LessonModel::showScene(int index)
{
    select(index);
    if (const auto scene = parseScene({m_document.content()}, index))
        restoreScene(m_workspace, *scene);
}

void LessonModel::playBuiltIn(int index)
{
    m_workspace.settings()->setProperty("lessonHintSeen", true);
    play(builtInLesson(index));
}

void LessonModel::playOwn()
{
    play(m_document.content());
}

void LessonModel::play(const QJsonObject& lesson)
{
    if (lesson["scenes"].toArray().isEmpty())
        return m_workspace.stage()->say(Text::tr("The lesson has no scenes yet."));
    const HandModel& hand = *m_workspace.hand();
    if (!playing())
        m_before =
            Scene{captureScene(m_workspace), hand.ruleSet(), hand.size(), hand.hand(), hand.situation().dead};
    m_lesson = lesson;
    goTo(0);
    m_workspace.stage()->setProperty("presenting", true);
}

void LessonModel::moveBy(int scenes)
{
    if (playing() && m_index + scenes >= 0 && m_index + scenes < m_lesson["scenes"].toArray().size())
        goTo(m_index + scenes);
    else if (playing() && scenes > 0)
        m_workspace.stage()->say(Text::tr("That was the last scene. Esc leaves the lesson."));
}

void LessonModel::goTo(int index)
{
    const auto scene = parseScene({m_lesson}, m_index = index);
    if (!scene)
        return m_workspace.stage()->say(scene.error().toString());
    restoreScene(m_workspace, *scene);
    m_scene = scene->source;
    m_heading = shownName(scene->source["title"].toString());
    m_caption = fillInFigures(localized(scene->source["caption"].toString()), *m_workspace.hand()->rules(),
                              m_workspace.tables()->situation());
    m_progress = Text::tr("%1 of %2").arg(index + 1).arg(m_lesson["scenes"].toArray().size());
    emit played();
}

void LessonModel::stop()
{
    if (!playing())
        return;
    restoreScene(m_workspace, *std::exchange(m_before, {}));
    m_scene = {};
    emit played();
}

} // namespace handlab
