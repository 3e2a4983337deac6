#pragma once

#include "counting/CountingFormula.h"
#include "qml/session/HandModel.h"
#include "qml/session/PresenterState.h"
#include "qml/views/CardRows.h"
#include "qml/views/FigureModel.h"
#include "scene/Scene.h"

namespace handlab {

/// A factor of a counting formula, or a slice of a row with an example.
struct TermItem {
    Q_GADGET
    QML_VALUE_TYPE(termItem)
    QML_FIELD(QString, sign) = {}; ///< Stands before it.
    QML_FIELD(QString, symbols) = {};
    QML_FIELD(QString, figure) = {};
    QML_FIELD(QString, words) = {};
    QML_FIELD(QList<handlab::CardItem>, cards) = {};

    bool operator==(const TermItem&) const = default;
};

/// The Tables page: which hands are counted, and their exact table. The page's other views follow it.
class TablesModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(handlab::TablesView::Id view MEMBER view NOTIFY lookChanged)
    Q_PROPERTY(bool logarithmic MEMBER logarithmic NOTIFY lookChanged)
    Q_PROPERTY(int selected MEMBER selected NOTIFY lookChanged)
    Q_PROPERTY(handlab::RowDetail::Id detail MEMBER detail NOTIFY lookChanged)
    /// Whether the hand and the dead cards are given.
    Q_PROPERTY(bool given MEMBER given NOTIFY subjectChanged)
    /// What can stand beside the table: nothing, each hand size, and each built-in rule set.
    Q_PROPERTY(QStringList besideNames READ besideNames NOTIFY changed)
    Q_PROPERTY(int besideIndex READ besideIndex WRITE setBesideIndex NOTIFY subjectChanged)

    Q_PROPERTY(QString givenText READ givenText NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(QString selectedName MEMBER m_selectedName NOTIFY changed)
    Q_PROPERTY(QString explanation MEMBER m_explanation NOTIFY changed)
    Q_PROPERTY(handlab::FigureModel* table READ table CONSTANT)
    Q_PROPERTY(handlab::RowModel* terms READ terms CONSTANT)
    Q_PROPERTY(handlab::BackgroundTask* work READ work CONSTANT)

public:
    TablesModel(HandModel& hand, PresenterState& presenter);

    TablesState state() const { return {view, given, beside, logarithmic, selected, detail}; }
    void restore(const TablesState& state);
    void showView(TablesView::Id which);
    /// The task then runs only while that view is shown.
    void bind(BackgroundTask& task, TablesView::Id which) const;
    QStringList besideNames() const;
    int besideIndex() const;
    void setBesideIndex(int index);

    const SharedRuleSet& rules() const { return m_hand.rules(); }
    Situation situation() const { return given ? m_hand.situation() : Situation{m_hand.size()}; }
    bool hasGiven() const { return situation() != Situation{m_hand.size()}; }
    bool isShown(TablesView::Id which) const { return m_presenter.page() == Page::Tables && view == which; }
    bool isCovered() const { return m_presenter.isCovered(Cover::Chances); }
    /// Null while it is being counted, and where there are no such hands.
    const CategoryTable* exact() const { return m_sides.empty() ? nullptr : &m_sides[0].table; }
    int selectedRow() const;

    QString givenText() const;
    QString selectedName() const { return m_selectedName; }
    QString summary() const { return m_summary; }
    FigureModel* table() { return &m_table; }
    RowModel* terms() { return &m_terms; }
    BackgroundTask* work() { return &m_work; }

    /// Shows the example of a term on the Build page.
    Q_INVOKABLE void openExample(int term);
    void openOnBuildPage(const Hand& hand);

    TablesView::Id view = TablesView::Exact;
    bool logarithmic = false;
    int selected = 6;
    RowDetail::Id detail = RowDetail::Why;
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
        std::vector<std::optional<CountingFormula>> formulas;
    };

    void follow();
    void show();
    void showTable();
    void showTerms();
    void showFormula(const CountingFormula& formula);

    HandModel& m_hand;
    PresenterState& m_presenter;
    std::optional<std::tuple<SharedRuleSet, Situation, QString>> m_counted;
    std::vector<Side> m_sides;
    std::optional<Details> m_details;
    std::vector<Hand> m_examples;
    QString m_summary;
    QString m_note;
    QString m_problem;
    QString m_selectedName;
    QString m_explanation;
    FigureModel m_table;
    Rows<TermItem> m_terms{this};
    BackgroundTask m_work{this};
};

} // namespace handlab
