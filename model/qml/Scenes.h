#pragma once

#include "io/LessonFile.h"

namespace handlab {

class Workspace;

/// The whole state of the workspace, but for its rule set: the caller says how that is stored.
QJsonObject captureScene(Workspace& workspace);

/// JsonFile::warnings, and the words in its scenes that mean nothing.
QList<Error> lessonWarnings(const JsonFile& lesson);

/// Whatever the scene does not mention gets its default.
void restoreScene(Workspace& workspace, const Scene& scene);

} // namespace handlab
