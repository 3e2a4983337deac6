#include "qml/Stage.h"

#include "io/LessonFile.h"

namespace handlab {

QVariantList Stage::pages()
{
    const std::array titles{Text::tr("Build"), Text::tr("Steps"),    Text::tr("Tables"),
                            Text::tr("Rules"), Text::tr("Showdown"), Text::tr("Practice")};
    QVariantList list;
    for (const QString& name : pageNames())
        list << QVariantMap{{"value", name}, {"text", titles[list.size()]}};
    return list;
}

void Stage::say(const QString& text)
{
    message = text;
    emit messageChanged();
}

void Stage::setCovered(const QStringList& parts)
{
    m_revealed.clear();
    setProperty("covered", parts);
}

void Stage::toggleCover(const QString& part)
{
    QStringList parts = covered;
    if (!parts.removeOne(part))
        parts << part;
    setCovered(parts);
}

void Stage::toggleAllCovers()
{
    setCovered(covered.isEmpty() ? covers() : QStringList());
}

bool Stage::revealNext(const QStringList& parts)
{
    for (const QString& part : parts)
        if (covered.removeOne(part)) {
            m_revealed << part;
            emit coveredChanged();
            return true;
        }
    return false;
}

bool Stage::coverAgain()
{
    if (m_revealed.isEmpty())
        return false;
    covered << m_revealed.takeLast();
    emit coveredChanged();
    return true;
}

} // namespace handlab
