#pragma once

#include "practice/Exercise.h"
#include "qml/ChartModel.h"
#include "qml/HandModel.h"
#include "qml/Stage.h"
#include "qml/TallyModel.h"

namespace handlab {

/// A round of questions: the one in hand, the answer so far, and the score by topic.
class PracticeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    /// Setting either starts a round that is the same for everyone.
    Q_PROPERTY(QString seed READ seed WRITE setSeed NOTIFY changed)
    Q_PROPERTY(bool hard READ hard WRITE setHard NOTIFY changed)
    /// How to answer: "choice", "table", "number" or "cards"; "summary" after the last question.
    Q_PROPERTY(QString input MEMBER m_input NOTIFY changed)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QString prompt MEMBER m_prompt NOTIFY changed)
    Q_PROPERTY(bool answered READ answered NOTIFY changed)
    Q_PROPERTY(bool right READ right NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QString reason MEMBER m_reason NOTIFY changed)
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY changed)
    /// One or two, each with its `cards` and a `name`.
    Q_PROPERTY(handlab::RowModel* hands READ hands CONSTANT)
    Q_PROPERTY(handlab::RowModel* choices READ choices CONSTANT)
    Q_PROPERTY(handlab::RowModel* picker READ picker CONSTANT)
    Q_PROPERTY(handlab::RowModel* rules READ rules CONSTANT)
    Q_PROPERTY(handlab::RowModel* topics READ topics CONSTANT)
    Q_PROPERTY(handlab::ChartModel* entry READ entry CONSTANT)
    Q_PROPERTY(handlab::TallyModel* tally READ tally CONSTANT)

public:
    PracticeModel(const HandModel& hand, const Stage& stage, std::uint64_t seed);

    QString seed() const { return QString::number(m_options.seed); }
    void setSeed(const QString& text);
    /// Follows text as it is typed. Returns a fault; see faultOf.
    Q_INVOKABLE QVariantMap typeSeed(const QString& text);
    bool hard() const { return m_options.hard; }
    void setHard(bool hard);
    bool answered() const { return m_index < std::ssize(m_results); }
    bool right() const { return answered() && m_results[m_index]; }

    /// A choice's index, or a count.
    Q_INVOKABLE void answer(int value);
    /// Adds a block to a column of the table; past the top it is empty again.
    Q_INVOKABLE void raise(int id);
    Q_INVOKABLE void pick(int code);
    Q_INVOKABLE void removeAt(int position);
    /// Hands in the table or the cards; with nothing entered, it gives up and shows the answer.
    Q_INVOKABLE void submit();
    /// After the summary comes a round in which the topics missed so far are more frequent.
    Q_INVOKABLE void next();

    RowModel* hands() { return &m_hands; }
    RowModel* choices() { return &m_choices; }
    RowModel* picker() { return &m_picker; }
    RowModel* rules() { return &m_rules; }
    RowModel* topics() { return &m_topics; }
    ChartModel* entry() { return &m_entry; }
    TallyModel* tally() { return &m_tally; }

signals:
    void changed();

private:
    const Exercise* current() const { return m_index < std::ssize(m_round) ? &m_round[m_index] : nullptr; }
    bool isOpen() const { return current() != nullptr && !answered(); }
    void restart(bool tuned);
    void follow();
    void mark(bool right);
    void show();
    void showInput(const Exercise& exercise);
    void showReason(const Exercise& exercise);
    void showSummary();

    const HandModel& m_hand;
    const Stage& m_stage;
    RoundOptions m_options;
    std::array<int, topicCount> m_weakness{};
    SharedRules m_askedOf;
    std::vector<Exercise> m_round;
    std::vector<bool> m_results;
    int m_index = 0;
    QList<int> m_answer;
    Hand m_built;
    QString m_input;
    QString m_progress;
    QString m_prompt;
    QString m_verdict;
    QString m_reason;
    int m_columns = 1;
    RowModel m_hands{this};
    RowModel m_choices{this};
    RowModel m_picker{this};
    RowModel m_rules{this};
    RowModel m_topics{this};
    ChartModel m_entry;
    TallyModel m_tally;
};

/// The empty table that a Frequency or Histogram question asks to fill in.
BlockChart blankTable(const Deck& deck, const Exercise& exercise);

} // namespace handlab
