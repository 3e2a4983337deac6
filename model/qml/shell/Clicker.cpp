#include "qml/shell/Clicker.h"

namespace handlab {

/// Those that hide something on this page, so that no press seems to do nothing.
Covers Clicker::coversInView() const
{
    switch (m_window.presenter.page()) {
    case Page::Build: return PresenterState::allCovers();
    case Page::Steps: return m_window.steps.coveredBy() ? Covers{*m_window.steps.coveredBy()} : Covers();
    case Page::Showdown: return {m_showdown.cover()};
    case Page::Practice: return {};
    case Page::Homework: return {Cover::Category};
    default: return {Cover::Chances};
    }
}

void Clicker::goOn()
{
    const Narration& narration = m_player.scene().narration;
    const Page::Id page = m_window.presenter.page();
    StepsModel& steps = m_window.steps;
    if (narration.reveal && m_window.presenter.revealNext(coversInView()))
        return;
    if (page == Page::Steps && steps.position() + 1 < steps.count() && steps.position() < narration.lastStep)
        steps.setPosition(steps.position() + 1);
    else if (page == Page::Practice && !m_player.playing())
        m_window.practice.next();
    else if (page == Page::Homework && !m_player.playing())
        m_mistakes.select(m_mistakes.selected() + 1);
    else
        m_player.moveBy(1);
}

void Clicker::goBack()
{
    StepsModel& steps = m_window.steps;
    if (m_window.presenter.page() == Page::Steps && steps.position() > m_player.scene().steps.position)
        steps.setPosition(steps.position() - 1);
    else if (m_window.presenter.page() == Page::Homework && !m_player.playing() && m_mistakes.selected() > 0)
        m_mistakes.select(m_mistakes.selected() - 1);
    else if (!m_window.presenter.coverAgain())
        m_player.moveBy(-1);
}

} // namespace handlab
