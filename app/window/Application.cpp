#include "window/Application.h"

#include <QFont>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(Handlab_ModelPlugin)
Q_IMPORT_QML_PLUGIN(Handlab_UiPlugin)

namespace handlab {
namespace {

std::future<void> loadFonts()
{
    // DejaVu has the suit signs, so that they never come from an emoji font.
    QFont::insertSubstitution("Roboto", "DejaVu Sans");
    return std::async(std::launch::async, [] { QFontDatabase::families(); });
}

} // namespace

Application::Application(std::uint64_t seed) : m_fonts(loadFonts()), m_workspace(seed)
{
    QCoreApplication::setApplicationName("handlab");
    QCoreApplication::setApplicationVersion(HANDLAB_VERSION);
    QGuiApplication::setDesktopFileName("handlab");
    QGuiApplication::setWindowIcon(QIcon(":/desktop/handlab.svg"));
    QObject::connect(&m_workspace, &Workspace::languageChanged, &m_engine, &QQmlEngine::retranslate);
    m_engine.addImportPath("qrc:/qt/qml");
}

QQuickWindow* Application::show(QWindow::Visibility visibility)
{
    const Settings& settings = *m_workspace.settings();
    m_engine.setInitialProperties({{"workspace", QVariant::fromValue(&m_workspace)},
                                   {"width", settings.windowWidth},
                                   {"height", settings.windowHeight}});
    m_engine.load(QUrl("qrc:/qt/qml/Handlab/Ui/Main.qml"));
    auto* window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (window != nullptr)
        window->setVisibility(visibility);
    return window;
}

} // namespace handlab
