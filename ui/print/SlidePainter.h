#pragma once

#include "paint/Palette.h"
#include "qml/shell/Slide.h"

namespace handlab {

inline constexpr QSize slideSize(1280, 720);

void paintSlide(QPainter& painter, const Slide& slide, const Palette& palette);

/// With its titles above it, and its sentence below.
void paintHandPicture(QPainter& painter, const QRectF& area, const HandChart& chart, const QString& sentence,
                      double fontSize, const Palette& palette);

/// Cards from the left of the area, as high as it is. Returns the width
/// used.
double paintCardRow(QPainter& painter, const QRectF& area, const CardItems& cards, const Palette& palette);

/// Plain text that wraps.
void paintParagraph(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
                    const QColor& color, Qt::Alignment alignment = Qt::AlignTop);

} // namespace handlab
