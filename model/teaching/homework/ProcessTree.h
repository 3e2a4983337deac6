#pragma once

#include <QProcess>

namespace handlab {

/// Starts a process under the system's limits. When this ends, so do the process and all that it started.
class ProcessTree {
public:
    /// On Linux, a process that has left its group is found by the `mark` in its environment, if there is
    /// one.
    ProcessTree(QProcess& process, const QStringList& command, qint64 memoryBytes, QByteArray mark);
    ~ProcessTree();
    ProcessTree(const ProcessTree&) = delete;
    ProcessTree& operator=(const ProcessTree&) = delete;

private:
    QProcess& m_process;
    QByteArray m_mark;
#ifdef Q_OS_WIN
    Qt::HANDLE m_job = nullptr;
#else
    qint64 m_leader = 0;
#endif
};

} // namespace handlab
