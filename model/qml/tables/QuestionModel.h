#pragma once

#include "counting/Distribution.h"
#include "qml/tables/TablesModel.h"
#include "qml/views/Fault.h"

namespace handlab {

/// A question that is ready to ask.
struct QuestionItem {
    Q_GADGET
    QML_VALUE_TYPE(questionItem)
    QML_FIELD(QString, text) = {};
    QML_FIELD(QString, asked) = {};
    QML_FIELD(QString, given) = {};

    bool operator==(const QuestionItem&) const = default;
};

/// The exact chance of a condition, or of one given another.
class QuestionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(QString asked MEMBER asked NOTIFY edited)
    Q_PROPERTY(QString given MEMBER given NOTIFY edited)
    Q_PROPERTY(handlab::Fault askedFault MEMBER m_askedFault NOTIFY changed)
    Q_PROPERTY(handlab::Fault givenFault MEMBER m_givenFault NOTIFY changed)
    Q_PROPERTY(QString percent MEMBER m_percent NOTIFY changed)
    Q_PROPERTY(QString fraction MEMBER m_fraction NOTIFY changed)
    Q_PROPERTY(QString sentence MEMBER m_sentence NOTIFY changed)
    /// Those that suit the deck.
    Q_PROPERTY(handlab::RowModel* examples READ examples CONSTANT)
    /// What a question can be put together from.
    Q_PROPERTY(QStringList subjects MEMBER m_subjects NOTIFY offerChanged)
    Q_PROPERTY(handlab::ChartModel* picture READ picture CONSTANT)
    Q_PROPERTY(handlab::BackgroundTask* work READ work CONSTANT)

public:
    explicit QuestionModel(const TablesModel& tables);

    QuestionState state() const { return {asked, given}; }
    RowModel* examples() { return &m_examples; }
    ChartModel* picture() { return &m_picture; }
    BackgroundTask* work() { return &m_work; }
    QString headline() const { return m_fraction.isEmpty() ? m_percent : m_fraction + " = " + m_percent; }
    QString sentence() const { return m_sentence; }

    Q_INVOKABLE void ask(const QString& newAsked, const QString& newGiven);
    /// Whether the subject is compared with an amount, and is no condition by itself.
    Q_INVOKABLE bool isNumber(int subject) const { return m_terms.value(subject).second; }
    Q_INVOKABLE QString clause(int subject, const QString& relation, int amount) const;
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
    Fault m_askedFault;
    Fault m_givenFault;
    QString m_percent;
    QString m_fraction;
    QString m_sentence;
    Rows<QuestionItem> m_examples{this};
    QStringList m_subjects;
    QList<std::pair<QString, bool>> m_terms; ///< For each subject its term, and whether that is a number.
    ChartModel m_picture;
    BackgroundTask m_work{this};
};

} // namespace handlab
