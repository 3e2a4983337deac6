#pragma once

#include "counting/CategoryTable.h"
#include "qml/HandModel.h"
#include "qml/Spotlight.h"
#include "qml/Stage.h"
#include "qml/TallyModel.h"

namespace handlab {

/// The hand as the Build page shows it, less whatever would give a covered answer away.
class BuildModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(QString description MEMBER description NOTIFY changed)
    Q_PROPERTY(QString remark MEMBER remark NOTIFY changed)
    Q_PROPERTY(QString working MEMBER working NOTIFY changed)
    Q_PROPERTY(bool showsChances MEMBER showsChances NOTIFY changed)
    Q_PROPERTY(bool showsContained MEMBER showsContained NOTIFY changed)
    Q_PROPERTY(int columns MEMBER columns NOTIFY changed)
    Q_PROPERTY(handlab::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(handlab::RowModel* picker READ picker CONSTANT)
    Q_PROPERTY(handlab::RowModel* suits READ suits CONSTANT)
    Q_PROPERTY(handlab::RowModel* rules READ rules CONSTANT)
    Q_PROPERTY(handlab::TallyModel* tally READ tally CONSTANT)
    Q_PROPERTY(handlab::Background* work READ work CONSTANT)

public:
    BuildModel(const HandModel& hand, const Settings& settings, const Stage& stage);

    /// Lights what belongs with this part, or ends that; see Spotlight.
    Q_INVOKABLE void point(const QString& kind, int id, bool on);

    RowModel* cards() { return &m_cards; }
    RowModel* picker() { return &m_picker; }
    RowModel* suits() { return &m_suits; }
    RowModel* rules() { return &m_rules; }
    TallyModel* tally() { return &m_tally; }
    Background* work() { return &m_work; }

    QString title;
    QString description;
    QString remark;  ///< Which cards do not play, or how many would improve the hand.
    QString working; ///< The rule pointed at, with this hand's values put in.
    bool showsChances = false;
    bool showsContained = false;
    int columns = 1;

signals:
    void changed();

private:
    /// What may become of a hand that is not complete.
    struct Prospects {
        CategoryTable endsAs;
        QHash<int, int> improvements; ///< From a card's code to the better rule that it would bring.
        int cardsLeft = 0;
    };

    void follow();
    void show();
    void showWords();
    void showCards(const Spotlight& lit);
    void showCharts(const Spotlight& lit);
    void showRules(const Spotlight& lit);
    QString workingOf(int rule) const;

    const HandModel& m_hand;
    const Settings& m_settings;
    const Stage& m_stage;
    Witnesses m_witnesses;
    std::optional<Prospects> m_prospects;
    std::pair<QString, int> m_pointed;
    RowModel m_cards{this};
    RowModel m_picker{this};
    RowModel m_suits{this};
    RowModel m_rules{this};
    TallyModel m_tally;
    Background m_work;
};

} // namespace handlab
