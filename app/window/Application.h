#pragma once

#include "qml/Workspace.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace handlab {

/// A workspace and its window: the one start-up, for the program and for its tests.
class Application {
public:
    Application();

    Workspace& workspace() { return m_workspace; }
    /// Loads and shows the window. Null where a QML module is missing; Qt then says which.
    QQuickWindow* show(bool fullScreen = false);

private:
    Workspace m_workspace;
    QQmlApplicationEngine m_engine; ///< Last, so that no binding outlives what it reads.
};

} // namespace handlab
