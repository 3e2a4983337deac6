#pragma once

#include "qml/homework/ExerciseModel.h"
#include "qml/views/FigureModel.h"
#include "teaching/homework/Marks.h"

#include <QTimer>

#include <mutex>

namespace handlab {

struct SubmissionItem {
    Q_GADGET
    QML_VALUE_TYPE(submissionItem)
    QML_FIELD(QString, name) = {};
    QML_FIELD(bool, marked) = false;
    QML_FIELD(bool, right) = false;
    QML_FIELD(QString, verdict) = {};
    QML_FIELD(double, score) = 0;
    QML_FIELD(QString, scoreText) = {};

    bool operator==(const SubmissionItem&) const = default;
};

/// The programs of a class, and their marks. Nothing is run but by `mark`.
class MarkingModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(handlab::HomeworkView::Id view READ view WRITE show NOTIFY viewChanged)
    Q_PROPERTY(handlab::RowModel* programs READ programs CONSTANT)
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    /// What was refused or ignored of the last files that were added.
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)
    /// Asking starts a harmless program, to see whether bubblewrap works.
    Q_PROPERTY(QString protection READ protection NOTIFY changed)
    Q_PROPERTY(handlab::FigureModel* table READ table CONSTANT)
    Q_PROPERTY(handlab::BackgroundTask* work READ work CONSTANT)

public:
    MarkingModel(const ExerciseModel& exercise, PresenterState& presenter);

    HomeworkView::Id view() const { return m_view; }
    void show(HomeworkView::Id view);
    int selected() const { return m_selected; }
    void select(int index);
    static QString protection() { return Sandbox::protection(); }
    RowModel* programs() { return &m_rows; }
    FigureModel* table() { return &m_table; }
    BackgroundTask* work() { return &m_work; }

    /// Null unless it has been marked on the terms that are set now.
    const Marks* marksOf(int index) const;
    std::vector<Marks> allMarks() const;

    /// Programs, and folders of them.
    Q_INVOKABLE void add(const QStringList& paths);
    Q_INVOKABLE void clear();
    /// Runs them all, as they are on disk now.
    Q_INVOKABLE void mark();

signals:
    void viewChanged();
    void changed();

private:
    /// Marks come in from other threads, and belong to the terms on which they were given.
    struct Round {
        SharedRuleSet rules;
        JudgeOptions options;
        std::mutex guard = {};
        std::map<QString, Marks> arrived = {};
    };

    void collect();
    void showRows();

    const ExerciseModel& m_exercise;
    PresenterState& m_presenter;
    HomeworkView::Id m_view = HomeworkView::Programs;
    QList<Submission> m_programs;
    std::shared_ptr<Round> m_round;
    std::map<QString, Marks> m_marks; ///< By path.
    int m_selected = 0;
    bool m_isChosen = false; ///< Whether the user made the selection.
    QString m_summary;
    QString m_notice;
    Rows<SubmissionItem> m_rows{this};
    FigureModel m_table;
    QTimer m_collector;
    BackgroundTask m_work{this, 0};
};

} // namespace handlab
