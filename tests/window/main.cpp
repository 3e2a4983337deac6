#include "window/Driver.h"

#include <QApplication>
#include <QtQuickTest>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    // As if a screen reader were listening: only the platform can say so.
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
    qputenv("QML_IMPORT_PATH", ":/qt/qml");
    qmlRegisterType<handlab::test::Driver>("Handlab.Testing", 1, 0, "Driver");
    return quick_test_main(argc, argv, "window", nullptr);
}
