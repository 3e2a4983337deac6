#pragma once

#include "qml/TablesModel.h"
#include "reports/FileTally.h"

namespace handlab {

/// A file of hands on the Tables page.
class FileModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    /// Which hands are listed: "all", "wrong", "unlabelled", or a row of the table as a number.
    Q_PROPERTY(QString filter MEMBER m_filter NOTIFY lookChanged)
    /// The hand size whose table is shown.
    Q_PROPERTY(int size MEMBER m_size NOTIFY lookChanged)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString form MEMBER m_form NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool ambiguous MEMBER m_ambiguous NOTIFY changed)
    Q_PROPERTY(bool labelled MEMBER m_labelled NOTIFY changed)
    Q_PROPERTY(bool noted MEMBER m_noted NOTIFY changed)
    Q_PROPERTY(QString listNote MEMBER m_listNote NOTIFY changed)
    Q_PROPERTY(QStringList errors MEMBER m_errors NOTIFY changed)
    Q_PROPERTY(QVariantList sizes MEMBER m_sizes NOTIFY changed)
    Q_PROPERTY(QVariantList filters MEMBER m_filters NOTIFY changed)
    Q_PROPERTY(handlab::TableModel* table READ table CONSTANT)
    Q_PROPERTY(handlab::TableModel* labels READ labels CONSTANT)
    /// The hands that are listed, to be copied or saved.
    Q_PROPERTY(handlab::TableModel* marks READ marks CONSTANT)
    Q_PROPERTY(handlab::RowModel* hands READ hands CONSTANT)
    Q_PROPERTY(handlab::Background* work READ work CONSTANT)

public:
    FileModel(TablesModel& tables, const Settings& settings);

    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void paste(const QString& text);
    /// Reads it again, in a format of handFormatNames.
    Q_INVOKABLE void readAs(const QString& format);
    Q_INVOKABLE void openHand(int index);

    QString summary() const { return m_summary; }
    QString name() const { return m_name; }
    TableModel* table() { return &m_table; }
    TableModel* labels() { return &m_labels; }
    TableModel* marks() { return &m_marks; }
    RowModel* hands() { return &m_hands; }
    Background* work() { return &m_work; }

signals:
    void lookChanged();
    void changed();

private:
    struct Listed {
        HandRow row;
        int category;
        bool wrong;
    };
    /// Keeps the first hands of each category and the first wrong and unlabelled ones, so that memory is
    /// bounded.
    struct Reading {
        std::optional<FileTally> tally;
        std::vector<Listed> listed;
        Problem problem;
        bool ambiguous = false;
    };

    void follow();
    void show();
    bool passesFilter(const Listed& entry) const;
    void showHands();
    Grid marksGrid(Reader reader) const;

    TablesModel& m_tables;
    const Settings& m_settings;
    QString m_path;
    QByteArray m_pasted;
    HandFormat m_format = HandFormat::Auto;
    SharedRules m_readWith;
    std::shared_ptr<const Reading> m_reading;
    std::vector<Listed> m_shown;
    QString m_filter = "all";
    int m_size = 0;
    QString m_name;
    QString m_summary;
    QString m_form;
    QString m_verdict;
    QString m_problem;
    bool m_ambiguous = false;
    bool m_labelled = false;
    bool m_noted = false;
    QString m_listNote;
    QStringList m_errors;
    QVariantList m_sizes;
    QVariantList m_filters;
    TableModel m_table;
    TableModel m_labels;
    TableModel m_marks;
    RowModel m_hands{this};
    Background m_work;
};

} // namespace handlab
