#pragma once

#include "qml/HandModel.h"
#include "qml/Stage.h"
#include "qml/TallyModel.h"
#include "steps/RegexMethod.h"

namespace handlab {

/// Plays the trace of a method on the hand.
class StepsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    /// "count", "flush-neighbours", "flush-flag", "flush-set", "straight-search", "straight-gaps",
    /// "straight-pass", "regex-sorted" or "regex-unsorted".
    Q_PROPERTY(QString method MEMBER method NOTIFY methodChanged)
    Q_PROPERTY(bool guarded MEMBER guarded NOTIFY methodChanged)
    /// The user's own patterns, by index; an empty one is ours.
    Q_PROPERTY(QStringList patterns MEMBER patterns NOTIFY patternsChanged)
    Q_PROPERTY(QString language MEMBER language NOTIFY languageChanged)
    Q_PROPERTY(int position READ position WRITE setPosition NOTIFY changed)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed)

    Q_PROPERTY(QString family READ family NOTIFY methodChanged)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QString sentence MEMBER sentence NOTIFY changed)
    Q_PROPERTY(QStringList variables MEMBER m_variables NOTIFY changed)
    /// The pattern in hand: its `name`, `text`, `tokens`, `meanings`, and whether it is `edited`.
    Q_PROPERTY(QVariantMap pattern MEMBER m_pattern NOTIFY changed)
    /// How the unguarded test or the patterns fare on all hands.
    Q_PROPERTY(QString finding MEMBER m_finding NOTIFY changed)
    Q_PROPERTY(QString counterExample READ counterExample NOTIFY changed)
    Q_PROPERTY(handlab::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(handlab::RowModel* cells READ cells CONSTANT)
    Q_PROPERTY(handlab::RowModel* rules READ rules CONSTANT)
    Q_PROPERTY(handlab::RowModel* listing READ listing CONSTANT)
    Q_PROPERTY(handlab::TallyModel* tally READ tally CONSTANT)
    Q_PROPERTY(handlab::Background* work READ work CONSTANT)

public:
    StepsModel(HandModel& hand, const Stage& stage);

    static QStringList methods();
    QString family() const { return method.section('-', 0, 0); }
    int count() const { return static_cast<int>(m_trace.steps.size()); }
    int position() const { return m_position; }
    void setPosition(int position);
    bool playing() const { return m_player.isActive(); }
    void setPlaying(bool playing);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// The cover that hides the current step, if one does.
    QString coveredBy() const;
    QString counterExample() const;

    /// Goes to the step that tries this rule or pattern; a pattern is shown even if no step tries it.
    Q_INVOKABLE void goToRule(int rule);
    /// Applies an edit of the pattern in hand at once. Empty text brings ours back. Returns a fault; see
    /// faultOf.
    Q_INVOKABLE QVariantMap editPattern(const QString& text);
    Q_INVOKABLE void openCounterExample();

    RowModel* cards() { return &m_cards; }
    RowModel* cells() { return &m_cells; }
    RowModel* rules() { return &m_rules; }
    RowModel* listing() { return &m_listing; }
    TallyModel* tally() { return &m_tally; }
    Background* work() { return &m_work; }

    QString method = "count";
    bool guarded = true;
    QStringList patterns;
    QString language = "py";
    QString sentence;

signals:
    void methodChanged();
    void patternsChanged();
    void languageChanged();
    void changed();

private:
    PatternSet patternSet() const;
    int patternInHand() const;
    Trace record();
    void follow(bool rewind);
    void checkOnAllHands();

    // In StepsView.cpp.
    void show();
    void showCharts(const Step& step);
    void showRules(const Step& step);
    void showPattern();
    void showListing(const Step& step);

    HandModel& m_hand;
    const Stage& m_stage;
    Trace m_trace;
    int m_position = 0;
    int m_chosenPattern = -1;
    double m_speed = 1;
    std::pair<SharedRules, Problem> m_regexApplies;
    QStringList m_checked;
    Hand m_counterExample;
    QStringList m_variables;
    QVariantMap m_pattern;
    QString m_finding;
    RowModel m_cards{this};
    RowModel m_cells{this};
    RowModel m_rules{this};
    RowModel m_listing{this};
    TallyModel m_tally;
    QTimer m_player;
    Background m_work;
};

} // namespace handlab
