#include "qml/lessons/LessonPlayer.h"

#include "reports/Caption.h"

namespace handlab {

LessonPlayer::LessonPlayer(const SceneKeeper& window, const LessonModel& own) : m_window(window), m_own(own)
{
    connect(&window.presenter, &PresenterState::presentingChanged, this, [this] {
        if (!m_window.presenter.presenting())
            stop();
    });
}

void LessonPlayer::playBuiltIn(int index)
{
    m_window.settings.markLessonHintSeen();
    play(builtInLesson(index));
}

void LessonPlayer::play(const Lesson& lesson)
{
    if (lesson.sceneCount() == 0)
        return m_window.presenter.say(Text::tr("The lesson has no scenes yet."));
    if (!playing())
        m_before = m_window.capture();
    m_lesson = lesson;
    goTo(0);
    m_window.presenter.setPresenting(true);
}

void LessonPlayer::moveBy(int scenes)
{
    if (playing() && m_index + scenes >= 0 && m_index + scenes < m_lesson.sceneCount())
        goTo(m_index + scenes);
    else if (playing() && scenes > 0)
        m_window.presenter.say(Text::tr("That was the last scene. Esc leaves the lesson."));
}

void LessonPlayer::goTo(int index)
{
    m_index = index;
    const auto scene = m_lesson.scene(index);
    if (!scene)
        return m_window.presenter.say(scene.error().toString());
    m_scene = *scene;
    m_window.restore(m_scene);
    m_progress = Text::tr("%1 of %2").arg(index + 1).arg(m_lesson.sceneCount());
    const QString caption = localized(m_scene.narration.caption);
    m_caption = withoutFigures(caption);
    Situation situation = m_window.tables.situation();
    if (m_scene.page != Page::Tables)
        situation.size = m_scene.size;
    m_figures.start([caption, rules = m_window.hand.rules(),
                     situation] { return fillInFigures(caption, *rules, situation); },
                    [this](const QString& filled) {
                        m_caption = filled;
                        emit changed();
                    });
    emit changed();
}

void LessonPlayer::stop()
{
    if (!playing())
        return;
    m_figures.stop();
    m_window.restore(*std::exchange(m_before, {}));
    m_scene = {};
    emit changed();
}

} // namespace handlab
