// Shows a window, prints its peak memory in KiB once the first frame is out, and exits. Built twice: as
// Handlab, and with EMPTY_WINDOW as the least that Qt Quick can show.

#include <QFile>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include <iostream>

#ifdef EMPTY_WINDOW
#include <QGuiApplication>
#else
#include "window/Application.h"

#include <QApplication>
#endif

int main(int argc, char* argv[])
{
#ifdef EMPTY_WINDOW
    const QGuiApplication qt(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData("import QtQuick\nWindow { width: 1280; height: 720; visible: true }");
    const auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
#else
    const QApplication qt(argc, argv);
    handlab::Application application;
    const QQuickWindow* window = application.show();
#endif
    QObject::connect(window, &QQuickWindow::frameSwapped, window, [] {
        QFile status("/proc/self/status");
        if (status.open(QIODevice::ReadOnly))
            std::cout << QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toInt()
                      << std::flush;
        std::_Exit(0);
    });
    return QCoreApplication::exec();
}
