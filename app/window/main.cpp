#include "items/Exporter.h"
#include "window/Application.h"
#include "window/Launch.h"

#include <QApplication>
#include <QScreen>

#include <iostream>

using namespace handlab;

namespace {

int fail(const Error& error)
{
    std::cerr << "handlab: " << error.toString().toStdString() << '\n';
    return 2;
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

QWindow::Visibility visibilityFor(const Launch& launch, Workspace& workspace)
{
    if (launch.has("export"))
        return QWindow::Windowed;
    if (workspace.stage()->presenting)
        return QWindow::FullScreen;
    constexpr int titleBar = 40;
    const QSize room = QGuiApplication::primaryScreen()->availableSize();
    const Settings& settings = *workspace.settings();
    const bool fits =
        settings.windowWidth <= room.width() && settings.windowHeight + titleBar <= room.height();
    return fits || launch.has("size") ? QWindow::Windowed : QWindow::Maximized;
}

} // namespace

int main(int argc, char* argv[])
{
    // Read before any application exists. A provisional one would, on ending, take Qt Quick's support for
    // screen readers with it.
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    Launch launch;
    if (const Problem problem = launch.parse(arguments))
        return fail(*problem);
    if (launch.has("help") || launch.has("version")) {
        const QCoreApplication withoutDisplay(argc, argv);
        std::cout << (launch.has("help") ? launch.help().toStdString() : "handlab " HANDLAB_VERSION "\n");
        return 0;
    }
    if (launch.has("export") || launch.has("worksheet")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
    if (!hasDisplay())
        return fail(
            {"there is no display to open a window on. The command line needs none: handlab-cli --help"});

    const QApplication qt(argc, argv);
    // On Windows, only Qt has the arguments in Unicode.
    if (const Problem problem = launch.parse(QApplication::arguments()))
        return fail(*problem);
    Application application;
    if (const Problem problem = launch.apply(application.workspace()))
        return fail(*problem);
    if (launch.has("worksheet")) {
        const Problem problem = launch.makeWorksheet();
        return problem ? fail(*problem) : 0;
    }
    QQuickWindow* window = application.show(visibilityFor(launch, application.workspace()));
    if (window == nullptr)
        return fail({"the window could not be loaded"});
    if (!launch.has("export"))
        return QApplication::exec();

    while (application.workspace().isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    const Problem problem = window->findChild<Exporter*>()->write(launch.value("export"), nullptr);
    return problem ? fail(*problem) : 0;
}
