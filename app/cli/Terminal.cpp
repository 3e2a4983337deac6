#include "cli/Terminal.h"

#include <QCoreApplication>

#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace handlab::cli {

std::vector<std::string> openTerminal(int argc, char** argv)
{
    std::ios::sync_with_stdio(false);
#ifdef Q_OS_WIN
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // argv has lost the letters that the system's code page lacks; Qt asks the system again.
    const QCoreApplication application(argc, argv);
    std::vector<std::string> words;
    for (const QString& word : QCoreApplication::arguments())
        words.push_back(word.toStdString());
    return words;
#else
    return {argv, argv + argc};
#endif
}

} // namespace handlab::cli
