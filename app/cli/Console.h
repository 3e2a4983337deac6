#pragma once

#include <QJsonValue>

namespace handlab::cli {

/// To standard output. Throws where that cannot be written, as on a full disk.
void print(const QString& text);
void printLine(const QString& line);
void printJson(const QJsonValue& value);
void flush();
/// To standard error, behind the program's name.
void warn(const QString& message);

} // namespace handlab::cli
