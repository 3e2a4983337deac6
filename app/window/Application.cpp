#include "window/Application.h"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(Handlab_ModelPlugin)
Q_IMPORT_QML_PLUGIN(Handlab_UiPlugin)

namespace handlab {

Application::Application()
{
    QCoreApplication::setApplicationName("handlab");
    QCoreApplication::setApplicationVersion(HANDLAB_VERSION);
    // DejaVu has the suit signs, so that they never come from an emoji font.
    QFont::insertSubstitution("Roboto", "DejaVu Sans");
    QGuiApplication::setDesktopFileName("handlab");
    QGuiApplication::setWindowIcon(QIcon(":/desktop/handlab.svg"));
    QObject::connect(&m_workspace, &Workspace::languageChanged, &m_engine, &QQmlEngine::retranslate);
    m_engine.addImportPath("qrc:/qt/qml");
}

QQuickWindow* Application::show(bool fullScreen)
{
    const Settings& settings = *m_workspace.settings();
    m_engine.setInitialProperties({{"workspace", QVariant::fromValue(&m_workspace)},
                                   {"width", settings.windowWidth},
                                   {"height", settings.windowHeight}});
    m_engine.load(QUrl("qrc:/qt/qml/Handlab/Ui/Main.qml"));
    auto* window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (window != nullptr)
        fullScreen ? window->showFullScreen() : window->show();
    return window;
}

} // namespace handlab
