#pragma once

#include "qml/homework/MarkingModel.h"
#include "qml/practice/PracticeModel.h"
#include "qml/rules/AuditModel.h"
#include "qml/showdown/DealModel.h"
#include "qml/steps/StepsModel.h"
#include "qml/tables/FileModel.h"
#include "qml/tables/SimulationModel.h"

namespace handlab {

/// Takes a scene from the pages' models, and gives one back to them.
struct SceneKeeper {
    Scene capture() const;
    void restore(const Scene& scene) const;
    /// What the page shows and a scene cannot hold, in a sentence; empty if there is nothing.
    QString leftOut() const;
    /// For the background: the words of the scene that was just restored, with their figures counted.
    std::function<Narration()> narrator(const Scene& scene) const;

    Settings& settings;
    PresenterState& presenter;
    HandModel& hand;
    StepsModel& steps;
    TablesModel& tables;
    SimulationModel& simulation;
    AuditModel& audit;
    DealModel& deal;
    PracticeModel& practice;
    ExerciseModel& exercise;
    const FileModel& file;
    MarkingModel& marking;
};

/// In the user's language, and fit to be shown.
Narration spoken(Narration narration);

} // namespace handlab
