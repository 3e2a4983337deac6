#pragma once

#include <QQmlEngine>

namespace handlab {

/// What an editor needs to know about the condition language.
class ConditionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    /// Each with its `text`, `position`, and a `tone`: an index into Theme.series, or -1.
    Q_INVOKABLE static QVariantList tokens(const QString& text);
    /// The terms that complete the word before the cursor: `insert` in place of the text from `start` on.
    Q_INVOKABLE static QVariantList completions(const QString& text, int cursor, bool forQuestions);
    /// Pairs of an example and its meaning.
    Q_INVOKABLE static QVariantList reference();
};

} // namespace handlab
