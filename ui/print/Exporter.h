#pragma once

#include "paint/PaintStyle.h"
#include "qml/shell/Workspace.h"

#include <QQuickItem>

namespace handlab {

/// Gets pictures out of the window: images of what is on screen, and slides with real shapes and text.
class Exporter : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(handlab::Workspace* workspace MEMBER m_workspace NOTIFY changed REQUIRED)
    Q_PROPERTY(handlab::PaintStyle* slideInk MEMBER m_ink NOTIFY changed REQUIRED)

public:
    /// The names of the visible items inside `page` that have a `pictureName`, and the item of each.
    Q_INVOKABLE static QStringList pictureNamesIn(QQuickItem* page);
    Q_INVOKABLE static QQuickItem* pictureIn(QQuickItem* page, int index);
    /// Whether it can be saved as SVG and PDF too.
    Q_INVOKABLE static bool isChart(QQuickItem* item);
    Q_INVOKABLE void copyImage(QQuickItem* item);
    /// As `write`, and tells the user how it went.
    Q_INVOKABLE void save(const QString& path, QQuickItem* item);

    /// With the Practice page's level and seed. Tells the user how it went.
    Q_INVOKABLE void saveWorksheet(const QString& path, int questions, int versions, bool letter);

    /// By the path's suffix: an image of the item (the whole window if null), or a slide of the page or of
    /// that chart.
    Problem write(const QString& path, QQuickItem* item);

signals:
    void changed();

private:
    void tell(const QString& path, const Problem& problem) const;
    QImage imageOf(QQuickItem* item) const;

    Workspace* m_workspace = nullptr;
    PaintStyle* m_ink = nullptr;
    BackgroundTask m_worksheet{this};
};

} // namespace handlab
