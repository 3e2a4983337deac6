#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace handlab::test {

struct Run {
    int status;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// The scratch folder in which commands run.
const QTemporaryDir& home();
/// A shell command, with our programs on its path and answers.csv in its folder.
Run run(const QString& command);

} // namespace handlab::test

#define SKIP_WITHOUT_SHELL()                                                                                 \
    if (QStandardPaths::findExecutable("sh").isEmpty())                                                      \
    QSKIP("this test needs sh, which is not on the path")
