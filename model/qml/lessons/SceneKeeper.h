#pragma once

#include "qml/homework/ExerciseModel.h"
#include "qml/practice/PracticeModel.h"
#include "qml/rules/AuditModel.h"
#include "qml/showdown/DealModel.h"
#include "qml/steps/StepsModel.h"
#include "qml/tables/SimulationModel.h"

namespace handlab {

/// Takes a scene from the pages' models, and gives one back to them.
struct SceneKeeper {
    Scene capture() const;
    void restore(const Scene& scene) const;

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
};

} // namespace handlab
