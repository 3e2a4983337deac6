// Runs the test that the first argument names, such as tst_chance. The other arguments are those of Qt Test.

#include "support/Support.h"

#include <QFileInfo>
#include <iostream>

namespace {

auto& knownTests()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool handlab::test::addTest(const char* file, const std::function<std::unique_ptr<QObject>()>& make)
{
    return knownTests().emplace(QFileInfo(file).baseName(), make).second;
}

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (const auto test = knownTests().find(arguments.value(0)); test != knownTests().end())
        return QTest::qExec(test->second().get(), arguments);
    std::cerr << "Name one of these tests:\n";
    for (const auto& [name, make] : knownTests())
        std::cerr << "  " << name.toStdString() << '\n';
    return 2;
}
