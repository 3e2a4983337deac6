#pragma once

#include "qml/views/ValueType.h"

namespace handlab {

/// A piece of a condition or a pattern, to be drawn in its colour.
struct TokenItem {
    Q_GADGET
    QML_VALUE_TYPE(tokenItem)
    QML_FIELD(QString, text) = {};
    QML_FIELD(int, position) = 0;
    QML_FIELD(int, tone) = -1; ///< An index into Theme.series, or less than 0 for plain text.
    QML_FIELD(QString, meaning) = {};

    bool operator==(const TokenItem&) const = default;
};

struct Completion {
    Q_GADGET
    QML_VALUE_TYPE(completion)
    QML_FIELD(int, start) = 0; ///< Where the text begins that `insert` replaces.
    QML_FIELD(QString, insert) = {};
    QML_FIELD(QString, example) = {};
    QML_FIELD(QString, meaning) = {};

    bool operator==(const Completion&) const = default;
};

/// What an editor needs to know about the condition that is being typed in it.
class ConditionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    /// Less than 0 while no completions are wanted.
    Q_PROPERTY(int cursor MEMBER m_cursor NOTIFY cursorChanged)
    Q_PROPERTY(bool forQuestions MEMBER m_forQuestions NOTIFY changed)
    Q_PROPERTY(QList<handlab::TokenItem> tokens READ tokens NOTIFY changed)
    /// The terms that complete the word before the cursor.
    Q_PROPERTY(QList<handlab::Completion> completions READ completions NOTIFY cursorChanged)
    /// An example of each term, and at the same index what it means.
    Q_PROPERTY(QStringList examples READ examples NOTIFY changed)
    Q_PROPERTY(QStringList meanings READ meanings NOTIFY changed)

public:
    ConditionModel() { connect(this, &ConditionModel::changed, this, &ConditionModel::cursorChanged); }

    QList<TokenItem> tokens() const;
    QList<Completion> completions() const;
    QStringList examples() const;
    QStringList meanings() const;

signals:
    void changed();
    void cursorChanged();

private:
    QList<std::pair<QString, QString>> reference() const;

    QString m_text;
    int m_cursor = -1;
    bool m_forQuestions = false;
};

} // namespace handlab
