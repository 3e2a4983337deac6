#include "io/text/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

namespace handlab {
namespace {

/// Before Qt 6.8.2 commit() ignores a failed flush, and puts an empty file in the old one's place.
bool writeAside(QSaveFile& file, const QByteArray& content)
{
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush();
}

} // namespace

Problem writeAtomically(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (writeAside(file, content) && file.commit())
        return {};
    return inFile(path, {Text::tr("cannot be written: %1").arg(file.errorString())});
}

bool hasRoomFor(const QString& path, qsizetype size)
{
    QSaveFile trial(path);
    return writeAside(trial, QByteArray(size, ' '));
}

QByteArray fingerprintOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool read = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result().toHex() : QByteArray();
}

Error inFile(const QString& path, const Error& error)
{
    return {QDir::toNativeSeparators(path) + ": " + error.toString()};
}

} // namespace handlab
