#pragma once

#include "qml/tables/FileModel.h"

namespace handlab {

/// What a class has counted: tallies that are typed, clicked or pasted, or else a file of hands.
class ClassDataModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    /// Why the last counts were refused, or how they were read.
    Q_PROPERTY(QString message MEMBER m_message NOTIFY changed)
    Q_PROPERTY(bool refused MEMBER m_refused NOTIFY changed)
    /// Whether a text was refused, and can be read again as hands.
    Q_PROPERTY(bool ambiguous READ isAmbiguous NOTIFY changed)
    Q_PROPERTY(bool couldBeCounts MEMBER m_couldBeCounts NOTIFY changed)

public:
    ClassDataModel(TablesModel& tables, FileModel& file);

    Result<Distribution> sample() const;
    bool hasFile() const { return !m_file.name().isEmpty(); }
    bool isAmbiguous() const { return m_settle != nullptr; }

    // Each takes counts or hands, as the text tells.
    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void paste(const QString& text);
    /// Reads the text that was ambiguous.
    Q_INVOKABLE void settle(bool asCounts);
    /// Follows the count of a value as it is typed.
    Q_INVOKABLE handlab::Fault type(const QString& value, const QString& across, const QString& text);
    Q_INVOKABLE void add(const QString& value, const QString& across, int hands);
    Q_INVOKABLE void clear();

signals:
    void changed();

private:
    void take(const QByteArray& bytes, const std::function<void()>& asHands);
    void setCount(const QString& value, const QString& across, Count count, int run);
    void tell(const QString& message, bool refused);

    TablesModel& m_tables;
    FileModel& m_file;
    QString m_message;
    bool m_refused = false;
    bool m_couldBeCounts = false;
    std::function<void(bool)> m_settle;
};

} // namespace handlab
