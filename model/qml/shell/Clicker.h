#pragma once

#include "qml/build/BuildModel.h"
#include "qml/homework/MistakesModel.h"
#include "qml/lessons/LessonPlayer.h"
#include "qml/showdown/ShowdownModel.h"

namespace handlab {

/// The two buttons of a presentation clicker: they uncover an answer, take a step, or change the scene.
class Clicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")

public:
    Clicker(const SceneKeeper& window, const ShowdownModel& showdown, MistakesModel& mistakes,
            LessonPlayer& player)
        : m_window(window), m_showdown(showdown), m_mistakes(mistakes), m_player(player)
    {
    }

    Q_INVOKABLE void goOn();
    Q_INVOKABLE void goBack();

private:
    Covers coversInView() const;
    Covers coversToLift() const;
    bool canStep() const;

    const SceneKeeper& m_window;
    const ShowdownModel& m_showdown;
    MistakesModel& m_mistakes;
    LessonPlayer& m_player;
};

} // namespace handlab
