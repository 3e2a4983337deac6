#include "qml/shell/Documents.h"

#include "io/hands/JsonHands.h"
#include "io/text/Cells.h"
#include "io/text/Files.h"

#include <QFile>

namespace handlab {

Documents::Documents(const SceneKeeper& window, RulesModel& rules, LessonModel& lesson, ClassDataModel& hands)
    : m_window(window), m_rules(rules), m_lesson(lesson), m_hands(hands)
{
    connect(&window.settings, &Settings::changed, this, &Documents::recentChanged);
    for (const Document* document : documents()) {
        connect(document, &Document::told, &window.presenter, &PresenterState::say);
        connect(document, &Document::askingChanged, this, &Documents::askingChanged);
    }
}

Problem Documents::open(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return inFile(path, {Text::tr("cannot be read: %1").arg(file.errorString())});
    LineReader lines(bytesOf(file));
    const Line first = nextRow(lines, {}).value_or(Line());
    const bool isJson = path.endsWith(".json", Qt::CaseInsensitive) || first.text.trimmed().startsWith('{');
    lines.putBack({first});
    if (isJson && !holdsJsonHands(lines)) {
        const auto json = JsonFile::read(path);
        return json && isLesson(*json) ? m_lesson.openFile(path)
                                       : m_rules.open(path, [this] { m_window.presenter.show(Page::Rules); });
    }
    m_window.tables.showView(TablesView::ClassData);
    m_hands.open(path);
    return {};
}

void Documents::openFile(const QString& path)
{
    if (const Problem problem = open(path))
        m_window.presenter.say(problem->toString());
}

void Documents::recover()
{
    if (m_rules.document()->content().isEmpty())
        m_rules.document()->recover();
    if (m_lesson.document()->content().isEmpty() && m_lesson.document()->recover())
        m_lesson.showEditor();
}

Document* Documents::asking()
{
    for (Document* document : documents())
        if (document->asking())
            return document;
    return nullptr;
}

bool Documents::mayQuit()
{
    if (m_mayQuit ||
        std::ranges::none_of(documents(), [](const Document* document) { return document->unsaved(); }))
        return true;
    askAbout(0);
    return false;
}

// Nothing is given up until every question has been answered.
void Documents::askAbout(std::size_t document)
{
    if (document < documents().size())
        return documents()[document]->guard([this, document] { askAbout(document + 1); });
    for (Document* each : documents())
        each->abandon();
    m_mayQuit = true;
    emit quitAllowed();
}

} // namespace handlab
