#pragma once

#include "qml/DealModel.h"
#include "qml/Stage.h"
#include "qml/TableModel.h"
#include "rules/Showdown.h"

namespace handlab {

/// Who wins the deal and why; or, while it is open, who is likely to.
class ShowdownModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(QString sentence MEMBER m_sentence NOTIFY changed)
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed)
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY changed)
    Q_PROPERTY(bool showsLeaders MEMBER m_showsLeaders NOTIFY changed)
    Q_PROPERTY(handlab::RowModel* seats READ seats CONSTANT)
    Q_PROPERTY(handlab::RowModel* board READ board CONSTANT)
    Q_PROPERTY(handlab::RowModel* picker READ picker CONSTANT)
    Q_PROPERTY(handlab::TableModel* finals READ finals CONSTANT)
    Q_PROPERTY(handlab::Background* work READ work CONSTANT)

public:
    ShowdownModel(const DealModel& deal, const HandModel& hand, const Stage& stage);

    /// The one of Stage::covers that hides this page's answer.
    QString cover() const { return m_showdown ? "category" : "chances"; }

    RowModel* seats() { return &m_seats; }
    RowModel* board() { return &m_board; }
    RowModel* picker() { return &m_picker; }
    TableModel* finals() { return &m_finals; }
    Background* work() { return &m_work; }

signals:
    void changed();

private:
    struct Outlook {
        Equity equity;
        std::vector<CategoryTable> finals;
    };

    void follow();
    void lookAhead(const OpenDeal& deal);
    bool isComplete() const;
    void show();
    void showWords();
    void showSeats();
    void showPicker();
    void showFinals();
    bool isCovered() const { return m_stage.isCovered(cover()); }

    const DealModel& m_deal;
    const HandModel& m_hand;
    const Stage& m_stage;
    std::tuple<SharedRules, DealModel::State, bool> m_followed;
    Problem m_problem;
    std::optional<Showdown> m_showdown;
    std::optional<Outlook> m_outlook;
    QHash<int, Equity> m_afterCard;
    QString m_sentence;
    QString m_remark;
    int m_columns = 1;
    bool m_showsLeaders = false;
    RowModel m_seats{this};
    RowModel m_board{this};
    RowModel m_picker{this};
    TableModel m_finals;
    Background m_work;
};

/// A hand's best five in the order of comparison: those equal to its rival's faded, the deciding ones marked.
QVariantList lineUp(const Deck& deck, const Showdown& showdown, int seat);

} // namespace handlab
