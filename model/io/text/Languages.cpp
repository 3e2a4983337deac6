#include "io/text/Languages.h"

#include <QDirIterator>
#include <QTranslator>

#include <list>

namespace handlab {
namespace {

QStringList translations(const char* context, const char* source)
{
    static const std::list<QTranslator> catalogues = [] {
        std::list<QTranslator> loaded;
        for (QDirIterator file(":/translations"); file.hasNext();)
            if (!loaded.emplace_back().load(file.next()))
                loaded.pop_back();
        return loaded;
    }();
    QStringList texts{QString::fromUtf8(source)};
    for (const QTranslator& catalogue : catalogues)
        if (const QString text = catalogue.translate(context, source); !text.isEmpty())
            texts << text;
    return texts;
}

} // namespace

QStringList textInEveryLanguage(const char* source)
{
    return translations("Text", source);
}

QStringList contentInEveryLanguage(const QString& source)
{
    return translations("Resources", source.toUtf8().constData());
}

QStringList wordsInEveryLanguage(const char* source)
{
    return textInEveryLanguage(source).join(u' ').split(u' ');
}

} // namespace handlab
