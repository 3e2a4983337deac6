#pragma once

#include "qml/session/HandModel.h"
#include "qml/session/PresenterState.h"
#include "qml/views/CardRows.h"
#include "scene/Scene.h"
#include "teaching/homework/Submission.h"

namespace handlab {

/// The programming exercise that a teacher sets: its terms, an example, and the files to hand out.
class ExerciseModel : public QObject, private HomeworkState {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(handlab::Notation::Id notation MEMBER notation NOTIFY edited)
    Q_PROPERTY(bool sorted MEMBER sorted NOTIFY edited)
    Q_PROPERTY(bool functions MEMBER functions NOTIFY edited)
    /// In the order of Notation; none for dice, which have only one.
    Q_PROPERTY(QStringList notations READ notations NOTIFY changed)
    /// Why programs cannot be marked on these terms; empty if they can.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    // An example: the hand, what a program is given, and what it must answer.
    Q_PROPERTY(QList<handlab::CardItem> cards MEMBER m_cards NOTIFY changed)
    Q_PROPERTY(QString input MEMBER m_input NOTIFY changed)
    Q_PROPERTY(QString output MEMBER m_output NOTIFY changed)
    Q_PROPERTY(handlab::BackgroundTask* work READ work CONSTANT)

public:
    ExerciseModel(const HandModel& hand, PresenterState& presenter);

    const HomeworkState& state() const { return *this; }
    void restore(const HomeworkState& state);
    JudgeOptions options() const;
    const SharedRuleSet& rules() const { return m_hand.rules(); }
    QString refusal() const { return m_refusal; }
    CardItems cards() const { return m_cards; }
    QString input() const { return m_input; }
    QString output() const { return m_output; }
    QStringList notations() const;
    BackgroundTask* work() { return &m_saver; }

    /// Into a new folder inside that one, so that no file is replaced. Tells the user how it went.
    Q_INVOKABLE void save(const QString& folder, handlab::CodeLanguage::Id language);

signals:
    void edited();
    /// Only while the page is shown.
    void changed();

private:
    void follow();

    const HandModel& m_hand;
    PresenterState& m_presenter;
    QString m_refusal;
    CardItems m_cards;
    QString m_input;
    QString m_output;
    BackgroundTask m_example{this};
    BackgroundTask m_saver{this};
};

} // namespace handlab
