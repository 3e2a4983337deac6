#pragma once

#include "cards/Result.h"

#include <QByteArray>

namespace handlab {

/// Replaces the file in one step: after any failure the old one is whole.
Problem writeAtomically(const QString& path, const QByteArray& content);

/// Whether so many bytes could replace the file now. The file itself is not touched.
bool hasRoomFor(const QString& path, qsizetype size);

/// Changes with the file's content, whatever the clocks say. Empty where there is no file to read.
QByteArray fingerprintOf(const QString& path);

/// "rules.json: line 3: …"
Error inFile(const QString& path, const Error& error);

} // namespace handlab
