#pragma once

#include "qml/BuildModel.h"
#include "qml/Language.h"
#include "qml/QuestionModel.h"
#include "qml/SimulationModel.h"
#include "qml/StepsModel.h"

namespace handlab {

/// All that one window works on. QML gets this, and hands each page its part.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the application")
    Q_PROPERTY(handlab::Settings* settings READ settings CONSTANT)
    Q_PROPERTY(handlab::Stage* stage READ stage CONSTANT)
    Q_PROPERTY(handlab::HandModel* hand READ hand CONSTANT)
    Q_PROPERTY(handlab::BuildModel* build READ build CONSTANT)
    Q_PROPERTY(handlab::StepsModel* steps READ steps CONSTANT)
    Q_PROPERTY(handlab::TablesModel* tables READ tables CONSTANT)
    Q_PROPERTY(handlab::QuestionModel* question READ question CONSTANT)
    Q_PROPERTY(handlab::SimulationModel* simulation READ simulation CONSTANT)
    Q_PROPERTY(QVariantList ruleSets READ ruleSets NOTIFY retranslated)

public:
    Workspace();

    Settings* settings() { return &m_settings; }
    Stage* stage() { return &m_stage; }
    HandModel* hand() { return &m_hand; }
    BuildModel* build() { return &m_build; }
    StepsModel* steps() { return &m_steps; }
    TablesModel* tables() { return &m_tables; }
    QuestionModel* question() { return &m_question; }
    SimulationModel* simulation() { return &m_simulation; }

    /// The built-in ones, each with a `value` for useRuleSet and a `text`.
    QVariantList ruleSets() const;
    Q_INVOKABLE void useRuleSet(const QString& nameOrPath);

    /// The two buttons of a presentation clicker: they uncover an answer, or else take a step.
    Q_INVOKABLE void goOn();
    Q_INVOKABLE void goBack();

    /// Whether any page still waits for background work.
    bool isBusy();

signals:
    void retranslated();

private:
    Settings m_settings;
    Language m_language{m_settings.language};
    Stage m_stage;
    HandModel m_hand;
    BuildModel m_build{m_hand, m_settings, m_stage};
    StepsModel m_steps{m_hand, m_stage};
    TablesModel m_tables{m_hand, m_stage};
    QuestionModel m_question{m_tables};
    SimulationModel m_simulation{m_tables};
};

} // namespace handlab
