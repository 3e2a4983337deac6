#pragma once

#include "qml/shell/Workspace.h"
#include "support/Support.h"

#include <QSemaphore>
#include <QTemporaryDir>

namespace handlab::test {

/// Keeps settings and recovery copies away from the user's own.
class ScratchHome {
public:
    ScratchHome()
    {
        qputenv("XDG_DATA_HOME", m_folder.path().toLocal8Bit());
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }

    /// A new file there, by its path.
    QString fileWith(const QString& name, const QByteArray& content) const
    {
        writeFile(m_folder.filePath(name), content);
        return m_folder.filePath(name);
    }

private:
    QTemporaryDir m_folder;
};

/// The models of a window, with no window.
class TestWorkspace : public ScratchHome, public Workspace {
public:
    explicit TestWorkspace(Page::Id page, const QString& cards = {}) : Workspace(1)
    {
        hand()->enter(cards);
        presenter()->show(page);
        finish();
    }

    /// Waits for all background work.
    void finish() const
    {
        if (!QTest::qWaitFor([this] { return !isBusy(); }, 120'000))
            qFatal("background work did not end");
    }
};

template <class Row>
QList<Row> rowsOf(const RowModel* model)
{
    return dynamic_cast<const Rows<Row>&>(*model).rows();
}

/// While it lives, background work is accepted but does not begin.
class BlockedWorkers {
public:
    BlockedWorkers() : m_threads(BackgroundTask::pool().maxThreadCount())
    {
        for (int thread = 0; thread < m_threads; ++thread)
            BackgroundTask::pool().start([this] { m_gate.acquire(); });
    }
    ~BlockedWorkers()
    {
        m_gate.release(m_threads);
        BackgroundTask::pool().waitForDone();
    }
    BlockedWorkers(const BlockedWorkers&) = delete;
    BlockedWorkers& operator=(const BlockedWorkers&) = delete;

private:
    int m_threads;
    QSemaphore m_gate;
};

} // namespace handlab::test
