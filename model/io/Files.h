#pragma once

#include "cards/Result.h"

#include <QByteArray>

namespace handlab {

/// Replaces the file in one step: after any failure the old one is whole.
Problem writeAtomically(const QString& path, const QByteArray& content);

/// "rules.json: line 3: …"
Error inFile(const QString& path, const Error& error);

} // namespace handlab
