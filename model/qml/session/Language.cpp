#include "qml/session/Language.h"

#include "counting/Figures.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace handlab {

bool Language::use(const QString& choice)
{
    if (std::exchange(m_choice, choice) == choice)
        return false;
    const QLocale system = QLocale::system();
    const QString language = choice != "system"                               ? choice
                             : system.uiLanguages().value(0).startsWith("it") ? "it"
                                                                              : "en";
    // The system's figures, but for the C locale, which is nobody's, and for English figures in an Italian
    // text.
    const bool mismatched =
        system.language() == QLocale::C || (language == "it" && system.language() == QLocale::English);
    setFigureLocale(mismatched ? QLocale(language) : system);
    const auto install = [](QTranslator& translator, const QString& name, const QString& folder) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(name, folder))
            QCoreApplication::installTranslator(&translator);
    };
    install(m_ours, "handlab_" + language, ":/translations"); // English has one too, for its plurals.
    install(m_content, "content_" + language, ":/translations");
    install(m_qt, "qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    return true;
}

} // namespace handlab
