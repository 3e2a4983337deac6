#pragma once

#include "qml/AuditModel.h"
#include "qml/BuildModel.h"
#include "qml/FileModel.h"
#include "qml/Language.h"
#include "qml/LessonModel.h"
#include "qml/PracticeModel.h"
#include "qml/QuestionModel.h"
#include "qml/ShowdownModel.h"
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
    Q_PROPERTY(handlab::FileModel* file READ file CONSTANT)
    Q_PROPERTY(handlab::RulesModel* rules READ rules CONSTANT)
    Q_PROPERTY(handlab::AuditModel* audit READ audit CONSTANT)
    Q_PROPERTY(handlab::DealModel* deal READ deal CONSTANT)
    Q_PROPERTY(handlab::ShowdownModel* showdown READ showdown CONSTANT)
    Q_PROPERTY(handlab::PracticeModel* practice READ practice CONSTANT)
    Q_PROPERTY(handlab::LessonModel* lesson READ lesson CONSTANT)
    Q_PROPERTY(QVariantList builtInRuleSets READ builtInRuleSets NOTIFY ruleSetsChanged)
    Q_PROPERTY(QVariantList ruleSets READ ruleSets NOTIFY ruleSetsChanged)
    /// The document that waits to hear what becomes of its unsaved work; null if none does.
    Q_PROPERTY(handlab::Document* asking READ asking NOTIFY askingChanged)

public:
    /// All that is dealt at random follows from the seed.
    explicit Workspace(std::uint64_t seed = freshSeed());

    Settings* settings() { return &m_settings; }
    Stage* stage() { return &m_stage; }
    HandModel* hand() { return &m_hand; }
    BuildModel* build() { return &m_build; }
    StepsModel* steps() { return &m_steps; }
    TablesModel* tables() { return &m_tables; }
    QuestionModel* question() { return &m_question; }
    SimulationModel* simulation() { return &m_simulation; }
    FileModel* file() { return &m_file; }
    RulesModel* rules() { return &m_rules; }
    AuditModel* audit() { return &m_audit; }
    DealModel* deal() { return &m_deal; }
    ShowdownModel* showdown() { return &m_showdown; }
    PracticeModel* practice() { return &m_practice; }
    LessonModel* lesson() { return &m_lesson; }

    /// Each with a `value` for useRuleSet and a `text`.
    static QVariantList builtInRuleSets();
    /// Those, and the user's own.
    QVariantList ruleSets();
    Q_INVOKABLE void useRuleSet(const QString& name);

    /// A lesson, a rule set or a file of hands, told by its content.
    Problem open(const QString& path);
    /// As open, and tells the user what is wrong.
    Q_INVOKABLE void openFile(const QString& path);
    /// Takes over what a window that crashed left unsaved.
    void recover();
    Document* asking();
    /// False where the user must first be asked about unsaved work; `quitAllowed` then follows, or does not.
    Q_INVOKABLE bool mayQuit();

    /// The two buttons of a presentation clicker: they uncover an answer, take a step, or change the scene.
    Q_INVOKABLE void goOn();
    Q_INVOKABLE void goBack();

    /// Whether any page still waits for background work.
    bool isBusy();

signals:
    void languageChanged();
    void ruleSetsChanged();
    void askingChanged();
    void quitAllowed();

private:
    std::vector<Document*> documents() { return {m_rules.document(), m_lesson.document()}; }
    QStringList coversInView() const;
    void askAbout(std::size_t document);

    Settings m_settings;
    Language m_language{m_settings.language};
    Stage m_stage;
    HandModel m_hand;
    BuildModel m_build{m_hand, m_settings, m_stage};
    StepsModel m_steps{m_hand, m_stage};
    TablesModel m_tables{m_hand, m_stage};
    QuestionModel m_question{m_tables};
    SimulationModel m_simulation;
    FileModel m_file{m_tables, m_settings};
    RulesModel m_rules{m_hand, m_settings};
    AuditModel m_audit{m_rules, m_hand, m_stage};
    DealModel m_deal;
    ShowdownModel m_showdown{m_deal, m_hand, m_stage};
    PracticeModel m_practice;
    LessonModel m_lesson{*this};
    bool m_mayQuit = false;
};

} // namespace handlab
