#pragma once

#include "counting/Audit.h"
#include "qml/RowModel.h"
#include "qml/RulesModel.h"
#include "qml/Stage.h"

namespace handlab {

/// The Rules page's view of the draft: each rule with what it does to all hands, the check, and the
/// comparison.
class AuditModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    /// "check", "compare", "deck" or "language".
    Q_PROPERTY(QString tool MEMBER tool NOTIFY toolChanged)
    /// The rule set to compare with: a built-in name or a path.
    Q_PROPERTY(QString other MEMBER other NOTIFY otherChanged)
    Q_PROPERTY(bool previewing MEMBER m_previewing NOTIFY previewingChanged)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString comparison MEMBER m_comparison NOTIFY changed)
    Q_PROPERTY(bool canSort MEMBER m_canSort NOTIFY changed)
    Q_PROPERTY(handlab::RowModel* rules READ rules CONSTANT)
    /// Each with `text`, a `kind` ("good", "bad", "remark" or "plain"), and perhaps an `example`.
    Q_PROPERTY(handlab::RowModel* findings READ findings CONSTANT)
    Q_PROPERTY(handlab::RowModel* changes READ changes CONSTANT)
    Q_PROPERTY(handlab::Background* work READ work CONSTANT)

public:
    AuditModel(RulesModel& editor, HandModel& hand, Stage& stage);

    /// Opens the `example` of a row on the Build page.
    Q_INVOKABLE void openExample(const QString& cards);
    Q_INVOKABLE void sortByRarity();

    RowModel* rules() { return &m_rules; }
    RowModel* findings() { return &m_findings; }
    RowModel* changes() { return &m_changes; }
    Background* work() { return &m_work; }

    QString tool = "check";
    QString other = "standard";

signals:
    void toolChanged();
    void otherChanged();
    void previewingChanged();
    void changed();

private:
    struct Report {
        SharedRules rules;
        Audit audit;
        Rows preview = {}; ///< The order by rarity, after what would be wrong with it.
        Rows changes = {};
        QString comparison = {};
    };

    static Report examine(const SharedRules& rules, const QString& other, Progress* progress);
    void follow();
    void show();
    void showRules();
    Rows checkRows() const;

    RulesModel& m_editor;
    HandModel& m_hand;
    Stage& m_stage;
    std::pair<SharedRules, QString> m_examined;
    std::optional<Report>
        m_report; ///< Of an earlier version, until the new one is ready: figures do not flicker.
    bool m_previewing = false;
    bool m_canSort = false;
    QString m_summary;
    QString m_comparison;
    RowModel m_rules{this};
    RowModel m_findings{this};
    RowModel m_changes{this};
    Background m_work;
};

} // namespace handlab
