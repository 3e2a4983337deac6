#include "qml/shell/Clicker.h"

namespace handlab {

/// Those that hide something on this page, so that no press seems to do nothing.
Covers Clicker::coversInView() const
{
    switch (m_window.presenter.page()) {
    case Page::Build: return allCovers();
    case Page::Steps: return m_window.steps.coveredBy() ? Covers{*m_window.steps.coveredBy()} : Covers();
    case Page::Showdown: return {m_showdown.cover()};
    case Page::Practice: return {};
    case Page::Homework: return {Cover::Category};
    default: return {Cover::Chances};
    }
}

Covers Clicker::coversToLift() const
{
    Covers covers = coversInView();
    covers.removeIf([this](Cover::Id cover) {
        return !m_window.presenter.isCovered(cover) || !m_player.scene().narration.reveal.contains(cover);
    });
    return covers;
}

bool Clicker::canStep() const
{
    const StepsModel& steps = m_window.steps;
    return m_window.presenter.page() == Page::Steps && steps.position() + 1 < steps.count() &&
           steps.position() < m_player.scene().narration.lastStep.value_or(steps.count());
}

void Clicker::goOn()
{
    bool moved = m_window.presenter.revealNext(coversToLift());
    if (!moved && canStep()) {
        m_window.steps.setPosition(m_window.steps.position() + 1);
        moved = true;
    }
    // The answer in words comes with the last thing that the picture has to show.
    if (coversToLift().isEmpty() && !canStep())
        moved = m_player.setAnswered(true) || moved;
    if (moved)
        return;
    const Page::Id page = m_window.presenter.page();
    if (page == Page::Practice && !m_player.playing())
        m_window.practice.next();
    else if (page == Page::Homework && !m_player.playing())
        m_mistakes.select(m_mistakes.selected() + 1);
    else
        m_player.moveBy(1);
}

void Clicker::goBack()
{
    const bool hidAnswer = m_player.setAnswered(false);
    StepsModel& steps = m_window.steps;
    if (m_window.presenter.page() == Page::Steps && steps.position() > m_player.scene().steps.position)
        steps.setPosition(steps.position() - 1);
    else if (m_window.presenter.page() == Page::Homework && !m_player.playing() && m_mistakes.selected() > 0)
        m_mistakes.select(m_mistakes.selected() - 1);
    else if (!m_window.presenter.coverAgain() && !hidAnswer)
        m_player.moveBy(-1);
}

} // namespace handlab
