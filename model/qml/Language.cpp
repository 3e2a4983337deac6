#include "qml/Language.h"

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
    // The C locale is nobody's: it does not even group digits.
    QLocale::setDefault(system.language() == QLocale::C ? QLocale(language) : system);
    // English has a catalogue too, for its plurals.
    if (m_ours.load(":/translations/handlab_" + language))
        QCoreApplication::installTranslator(&m_ours);
    if (m_qt.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    return true;
}

} // namespace handlab
