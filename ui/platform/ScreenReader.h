#pragma once

#include <QQmlEngine>

namespace handlab {

class ScreenReader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Has the text spoken. The item must have it as its accessible name, and the role of a notification.
    Q_INVOKABLE static void announce(QObject* item, const QString& text);
};

} // namespace handlab
