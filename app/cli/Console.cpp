#include "cli/Console.h"

#include "cards/Result.h"
#include "io/Grid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstring>
#include <iostream>

namespace handlab::cli {
namespace {

void checkOutput()
{
    if (!std::cout)
        throw Error{QString("standard output cannot be written: ") + std::strerror(errno)};
}

void write(const QByteArray& bytes)
{
    std::cout.write(bytes.data(), bytes.size());
    checkOutput();
}

} // namespace

void print(const QString& text)
{
    write(text.toUtf8());
}

void printLine(const QString& line)
{
    print(printable(line) + '\n');
}

void printJson(const QJsonValue& value)
{
    write((value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject()))
              .toJson(QJsonDocument::Compact) +
          '\n');
}

void flush()
{
    std::cout.flush();
    checkOutput();
}

void warn(const QString& message)
{
    std::cerr << "handlab-cli: " << printable(message).toStdString() << '\n';
}

} // namespace handlab::cli
