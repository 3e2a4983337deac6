#pragma once

#include <QTranslator>

namespace handlab {

/// Puts the window's text in a language, and its figures in the user's locale.
class Language {
public:
    explicit Language(const QString& choice) { use(choice); }

    /// "system", "en" or "it". False where that is in use already.
    bool use(const QString& choice);

private:
    QString m_choice;
    QTranslator m_ours;
    QTranslator m_content;
    QTranslator m_qt;
};

} // namespace handlab
