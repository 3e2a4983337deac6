#pragma once

#include "qml/shell/Workspace.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include <future>

namespace handlab {

/// A workspace and its window: the one start-up, for the program and for its tests.
class Application {
public:
    /// See Workspace for the seed.
    explicit Application(std::uint64_t seed = freshSeed());

    Workspace& workspace() { return m_workspace; }
    /// Loads and shows the window. Null where a QML module is missing; Qt then says which.
    QQuickWindow* show(QWindow::Visibility visibility = QWindow::Windowed);

private:
    std::future<void> m_fonts; ///< First, so that they load while all the rest is made.
    Workspace m_workspace;
    QQmlApplicationEngine m_engine; ///< Last, so that no binding outlives what it reads.
};

} // namespace handlab
