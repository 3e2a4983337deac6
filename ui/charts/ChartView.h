#pragma once

#include "paint/StyledItem.h"
#include "qml/views/ChartModel.h"

#include <QVariantAnimation>

namespace handlab {

/// Paints a ChartModel, and moves from each of its states to the next.
class ChartView : public handlab::StyledItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(handlab::ChartModel* model READ model WRITE setModel NOTIFY lookChanged)
    Q_PROPERTY(double fontSize MEMBER m_fontSize NOTIFY lookChanged)
    Q_PROPERTY(int duration MEMBER m_duration NOTIFY lookChanged)

public:
    explicit ChartView(QQuickItem* parent = nullptr);

    ChartModel* model() const { return m_model; }
    void setModel(ChartModel* model);
    void paint(QPainter* painter) override;

signals:
    void lookChanged();

private:
    void follow();

    QPointer<ChartModel> m_model;
    QMetaObject::Connection m_link;
    Chart m_before;
    Chart m_now;
    QVariantAnimation m_motion;
    double m_fontSize = 14;
    int m_duration = 0;
};

} // namespace handlab
