#include "io/Files.h"

#include <QDir>
#include <QSaveFile>

namespace handlab {

Problem writeAtomically(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.commit())
        return {};
    return inFile(path, {Text::tr("cannot be written: %1").arg(file.errorString())});
}

Error inFile(const QString& path, const Error& error)
{
    return {QDir::toNativeSeparators(path) + ": " + error.toString()};
}

} // namespace handlab
