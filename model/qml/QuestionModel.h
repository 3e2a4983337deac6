#pragma once

#include "counting/Chance.h"
#include "qml/TablesModel.h"

namespace handlab {

/// The exact chance of a condition, or of one given another.
class QuestionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(QString asked MEMBER asked NOTIFY edited)
    Q_PROPERTY(QString given MEMBER given NOTIFY edited)
    Q_PROPERTY(QVariantMap askedFault MEMBER m_askedFault NOTIFY changed)
    Q_PROPERTY(QVariantMap givenFault MEMBER m_givenFault NOTIFY changed)
    Q_PROPERTY(QString percent MEMBER m_percent NOTIFY changed)
    Q_PROPERTY(QString fraction MEMBER m_fraction NOTIFY changed)
    Q_PROPERTY(QString sentence MEMBER m_sentence NOTIFY changed)
    /// Those that suit the deck, each with `text`, `asked` and `given`.
    Q_PROPERTY(QVariantList examples MEMBER m_examples NOTIFY offerChanged)
    /// For putting a question together: `text`, the condition's words as `value`, and whether it is a
    /// `number`.
    Q_PROPERTY(QVariantList subjects MEMBER m_subjects NOTIFY offerChanged)
    Q_PROPERTY(handlab::ChartModel* picture READ picture CONSTANT)
    Q_PROPERTY(handlab::Background* work READ work CONSTANT)

public:
    explicit QuestionModel(const TablesModel& tables);

    ChartModel* picture() { return &m_picture; }
    Background* work() { return &m_work; }
    QString headline() const { return m_fraction.isEmpty() ? m_percent : m_fraction + " = " + m_percent; }
    QString sentence() const { return m_sentence; }

    Q_INVOKABLE void ask(const QString& newAsked, const QString& newGiven);
    /// `condition and clause`, with the brackets that it needs.
    Q_INVOKABLE static QString joined(const QString& condition, const QString& clause);

    QString asked;
    QString given;

signals:
    void edited();
    void changed();
    void offerChanged();

private:
    void follow();
    void offer();
    void show();

    const TablesModel& m_tables;
    bool m_stale = true;
    std::optional<Chance> m_answer;
    QVariantMap m_askedFault;
    QVariantMap m_givenFault;
    QString m_percent;
    QString m_fraction;
    QString m_sentence;
    QVariantList m_examples;
    QVariantList m_subjects;
    ChartModel m_picture;
    Background m_work;
};

} // namespace handlab
