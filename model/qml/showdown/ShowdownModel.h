#pragma once

#include "qml/session/PresenterState.h"
#include "qml/showdown/DealModel.h"
#include "qml/views/CardRows.h"
#include "qml/views/FigureModel.h"
#include "rules/Showdown.h"

namespace handlab {

struct SeatItem {
    Q_GADGET
    QML_VALUE_TYPE(seatItem)
    QML_FIELD(QList<handlab::CardItem>, cards) = {};
    QML_FIELD(QList<handlab::CardItem>, best) = {}; ///< Empty where `cards` shows them.
    QML_FIELD(QString, headline) = {};
    QML_FIELD(QString, words) = {};
    QML_FIELD(bool, winner) = false;
    QML_FIELD(bool, open) = false; ///< Whether `win` and `tie` are known.
    QML_FIELD(double, win) = 0;
    QML_FIELD(double, tie) = 0;

    bool operator==(const SeatItem&) const = default;
};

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
    Q_PROPERTY(QList<handlab::CardItem> board MEMBER m_board NOTIFY changed)
    Q_PROPERTY(handlab::RowModel* picker READ picker CONSTANT)
    Q_PROPERTY(handlab::FigureModel* finals READ finals CONSTANT)
    Q_PROPERTY(handlab::BackgroundTask* work READ work CONSTANT)

public:
    ShowdownModel(const DealModel& deal, const HandModel& hand, const PresenterState& presenter);

    /// What hides this page's answer.
    Cover::Id cover() const { return m_showdown ? Cover::Category : Cover::Chances; }

    QString sentence() const { return m_sentence; }
    CardItems board() const { return m_board; }
    Rows<SeatItem>* seats() { return &m_seats; }
    RowModel* picker() { return &m_picker; }
    FigureModel* finals() { return &m_finals; }
    BackgroundTask* work() { return &m_work; }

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
    bool isCovered() const { return m_presenter.isCovered(cover()); }

    const DealModel& m_deal;
    const HandModel& m_hand;
    const PresenterState& m_presenter;
    std::tuple<SharedRuleSet, DealModel::State, bool> m_followed;
    Problem m_problem;
    std::optional<Showdown> m_showdown;
    std::optional<Outlook> m_outlook;
    QHash<int, Equity> m_afterCard;
    QString m_sentence;
    QString m_remark;
    int m_columns = 1;
    bool m_showsLeaders = false;
    Rows<SeatItem> m_seats{this};
    CardItems m_board;
    Rows<PickerItem> m_picker{this};
    FigureModel m_finals;
    BackgroundTask m_work{this};
};

/// A hand's best five in the order of comparison: those equal to its rival's faded, the deciding ones marked.
CardItems lineUp(const Deck& deck, const Showdown& showdown, int seat);

} // namespace handlab
