#pragma once

#include "counting/Argument.h"
#include "qml/HandModel.h"
#include "qml/Stage.h"
#include "qml/TableModel.h"

namespace handlab {

/// The Tables page: which hands are counted, and their exact table. The page's other views follow it.
class TablesModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    /// "exact", "question", "simulation" or "file".
    Q_PROPERTY(QString view MEMBER view NOTIFY lookChanged)
    Q_PROPERTY(bool logarithmic MEMBER logarithmic NOTIFY lookChanged)
    Q_PROPERTY(int selected MEMBER selected NOTIFY lookChanged)
    /// "why", "rank" or "shape".
    Q_PROPERTY(QString detail MEMBER detail NOTIFY lookChanged)
    /// Whether the hand and the dead cards are given.
    Q_PROPERTY(bool given MEMBER given NOTIFY subjectChanged)
    /// What stands beside the table: nothing, a hand size, or a built-in rule set.
    Q_PROPERTY(QString beside MEMBER beside NOTIFY subjectChanged)

    Q_PROPERTY(QString givenText READ givenText NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(QString selectedName MEMBER m_selectedName NOTIFY changed)
    Q_PROPERTY(QString explanation MEMBER m_explanation NOTIFY changed)
    Q_PROPERTY(handlab::TableModel* table READ table CONSTANT)
    /// The factors of an argument or the slices of a row: `symbols`, `figure`, `words`, and the `sign` before
    /// them.
    Q_PROPERTY(handlab::RowModel* terms READ terms CONSTANT)
    Q_PROPERTY(handlab::Background* work READ work CONSTANT)

public:
    TablesModel(HandModel& hand, Stage& stage);

    const SharedRules& rules() const { return m_hand.rules(); }
    Situation situation() const { return given ? m_hand.situation() : Situation{m_hand.size()}; }
    bool hasGiven() const { return situation() != Situation{m_hand.size()}; }
    bool isShown(const QString& which) const { return m_stage.page == "tables" && view == which; }
    bool isCovered() const { return m_stage.isCovered("chances"); }
    /// Null while it is being counted, and where there are no such hands.
    const CategoryTable* exact() const { return m_sides.empty() ? nullptr : &m_sides[0].table; }
    int selectedRow() const;

    QString givenText() const;
    QString summary() const { return m_summary; }
    TableModel* table() { return &m_table; }
    RowModel* terms() { return &m_terms; }
    Background* work() { return &m_work; }

    /// Shows the example of a term on the Build page.
    Q_INVOKABLE void openExample(int term);
    void openOnBuildPage(const Hand& hand);

    QString view = "exact";
    bool logarithmic = false;
    int selected = 6;
    QString detail = "why";
    bool given = false;
    QString beside;

signals:
    void lookChanged();
    void subjectChanged();
    /// The rules or the situation are others, or the page was opened.
    void restarted();
    void changed();

private:
    struct Details {
        Breakdown breakdown;
        std::vector<std::optional<Argument>> arguments;
    };

    void follow();
    void show();
    void showTable();
    void showTerms();
    void showArgument(const Argument& argument);

    HandModel& m_hand;
    Stage& m_stage;
    std::optional<std::tuple<SharedRules, Situation, QString>> m_counted;
    std::vector<Side> m_sides;
    std::optional<Details> m_details;
    std::vector<Hand> m_examples;
    QString m_summary;
    QString m_problem;
    QString m_selectedName;
    QString m_explanation;
    TableModel m_table;
    RowModel m_terms{this};
    Background m_work;
};

} // namespace handlab
