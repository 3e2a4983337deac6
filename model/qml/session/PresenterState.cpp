#include "qml/session/PresenterState.h"

#include "io/documents/SceneFile.h"

namespace handlab {

QStringList PresenterState::pageTitles()
{
    return {Text::tr("Build"), Text::tr("Steps"),    Text::tr("Tables"),
            Text::tr("Rules"), Text::tr("Showdown"), Text::tr("Practice")};
}

QString PresenterState::pageName() const
{
    return pageNames()[m_page];
}

void PresenterState::show(Page::Id page)
{
    if (std::exchange(m_page, page) != page)
        emit pageChanged();
}

void PresenterState::bind(BackgroundTask& task, Page::Id page) const
{
    task.setPaused(m_page != page);
    connect(this, &PresenterState::pageChanged, &task,
            [this, &task, page] { task.setPaused(m_page != page); });
}

void PresenterState::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) != presenting)
        emit presentingChanged();
}

void PresenterState::say(const QString& text)
{
    m_message = text;
    emit messageChanged();
}

void PresenterState::setCovered(const Covers& parts)
{
    m_revealed.clear();
    // Qt 6.4 compares empty lists by giving memcmp a null pointer.
    if (!std::ranges::equal(std::exchange(m_covered, parts), parts))
        emit coveredChanged();
}

void PresenterState::toggleCover(Cover::Id part)
{
    Covers parts = m_covered;
    if (!parts.removeOne(part))
        parts << part;
    setCovered(parts);
}

void PresenterState::toggleAllCovers()
{
    setCovered(m_covered.isEmpty() ? allCovers() : Covers());
}

bool PresenterState::revealNext(const Covers& parts)
{
    for (const Cover::Id part : parts)
        if (m_covered.removeOne(part)) {
            m_revealed << part;
            emit coveredChanged();
            return true;
        }
    return false;
}

bool PresenterState::coverAgain()
{
    if (m_revealed.isEmpty())
        return false;
    m_covered << m_revealed.takeLast();
    emit coveredChanged();
    return true;
}

} // namespace handlab
