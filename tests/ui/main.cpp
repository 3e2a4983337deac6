#include "ui/Driver.h"

#include <QApplication>
#include <QtQuickTest>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QAccessible::setActive(true);
    qmlRegisterType<handlab::test::Driver>("Handlab.Testing", 1, 0, "Driver");
    return quick_test_main(argc, argv, "window", nullptr);
}
