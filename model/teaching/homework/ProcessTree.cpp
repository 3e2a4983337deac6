#include "teaching/homework/ProcessTree.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace handlab {

#ifdef Q_OS_WIN

ProcessTree::ProcessTree(QProcess& process, const QStringList& command, qint64 memoryBytes, QByteArray mark)
    : m_process(process), m_mark(std::move(mark)), m_job(CreateJobObjectW(nullptr, nullptr))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_JOB_MEMORY |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.JobMemoryLimit = static_cast<SIZE_T>(memoryBytes);
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // It waits until it is in the job, so that nothing that it starts is outside.
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    process.start(command[0], command.mid(1));
    process.setCreateProcessArgumentsModifier({});
    if (process.state() == QProcess::NotRunning)
        return;
    if (AssignProcessToJobObject(m_job, started->hProcess))
        ResumeThread(started->hThread);
    else
        process.kill();
}

ProcessTree::~ProcessTree()
{
    CloseHandle(m_job);
    m_process.waitForFinished();
}

#else

ProcessTree::ProcessTree(QProcess& process, const QStringList& command, qint64 memoryBytes, QByteArray mark)
    : m_process(process), m_mark(std::move(mark))
{
    process.setChildProcessModifier([memoryBytes] {
        constexpr rlim_t largestFile = 1 << 26;
        const auto limit = [](auto resource, rlim_t most) {
            const rlimit both{most, most};
            setrlimit(resource, &both);
        };
        setsid();
        limit(RLIMIT_DATA, static_cast<rlim_t>(memoryBytes));
        limit(RLIMIT_FSIZE, largestFile);
        limit(RLIMIT_CORE, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
    process.start(command[0], command.mid(1));
    m_leader = process.processId();
}

ProcessTree::~ProcessTree()
{
    if (m_leader <= 0)
        return;
    kill(-static_cast<pid_t>(m_leader), SIGKILL);
    for (bool found = !m_mark.isEmpty(); std::exchange(found, false);)
        for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted))
            if (QFile file("/proc/" + name + "/environ");
                file.open(QIODevice::ReadOnly) && file.readAll().contains(m_mark))
                found = kill(name.toInt(), SIGKILL) == 0 || found;
    m_process.kill();
    m_process.waitForFinished();
}

#endif

} // namespace handlab
