#pragma once

#include "painters/Palette.h"
#include "qml/Slide.h"

namespace handlab {

inline constexpr QSize slideSize(1280, 720);

void paintSlide(QPainter& painter, const Slide& slide, const Palette& palette);

/// Cards from the left of the area, as high as it is. The rows are as cardRow makes them. Returns the width
/// used.
double paintCardRow(QPainter& painter, const QRectF& area, const Rows& cards, const Palette& palette);

/// Plain text that wraps.
void paintParagraph(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
                    const QColor& color, Qt::Alignment alignment = Qt::AlignTop);

} // namespace handlab
