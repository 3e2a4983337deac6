#pragma once

#include "io/RuleSetFile.h"

namespace handlab {

/// The parts of a scene that can be wrong. The rest of it are choices on the pages, which fall back to
/// defaults.
struct Scene {
    QJsonObject source;
    RuleSet ruleSet;
    int size = Hand::playing;
    Hand hand = {};
    CardSet dead = {};
};

QStringList pageNames();

Result<Scene> parseScene(const JsonFile& lesson, int index);
Problem checkLesson(const JsonFile& lesson);

/// The paths of the lessons that ship with Handlab, in their order.
QStringList builtInLessons();

} // namespace handlab
