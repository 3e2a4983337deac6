#include "paint/Icon.h"

#include <QPainter>
#include <QSvgRenderer>

namespace handlab {

Icon::Icon(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &Icon::changed, this, [this] { update(); });
    // Squeezed to less than a pixel, it would be painted on an image of no size.
    const auto keepAPixel = [this] { setTextureSize(width() < 1 || height() < 1 ? QSize(1, 1) : QSize()); };
    connect(this, &Icon::widthChanged, this, keepAPixel);
    connect(this, &Icon::heightChanged, this, keepAPixel);
}

void Icon::paint(QPainter* painter)
{
    // On a grid of 20 by 20.
    static const QHash<QString, QString> paths{
        {"add", "M10 4V16M4 10H16"},
        {"back", "M12.5 4.5L7 10L12.5 15.5"},
        {"check", "M4 10.5L8 14.5L16 5.5"},
        {"copy", "M7.5 7.5H16.5V17H7.5ZM4.5 13H3.5V3H12.5V4.5"},
        {"cover", "M2 10Q10 1 18 10Q10 19 2 10ZM8.5 10H11.5M4 17L16 3"},
        {"cross", "M5.5 5.5L14.5 14.5M14.5 5.5L5.5 14.5"},
        {"dash", "M7 10H13"},
        {"down", "M5.5 8L10 12.5L14.5 8"},
        {"enlarge", "M12 3.5H16.5V8M16.5 3.5L11.5 8.5M8 16.5H3.5V12M3.5 16.5L8.5 11.5"},
        {"first", "M5 4.5V15.5M15 4.5L9.5 10L15 15.5"},
        {"grip", "M5 6H15M5 10H15M5 14H15"},
        {"help", "M6.5 7C6.5 2.5 13.5 2.5 13.5 7C13.5 10 10 9.5 10 12.5M10 16V16.2"},
        {"next", "M7.5 4.5L13 10L7.5 15.5"},
        {"part", "M10 3A7 7 0 0 1 10 17A7 7 0 0 1 10 3V17M8.5 4V16M7 4.5V15.5M5.5 5.5V14.5M4.2 8V12"},
        {"pause", "M7 4.5V15.5M13 4.5V15.5"},
        {"play", "M6.5 4L16 10L6.5 16Z"},
        {"present", "M2.5 4H17.5V13.5H2.5ZM10 13.5V17M6.5 17H13.5"},
        {"redo", "M12.5 3.5L16.5 7.5L12.5 11.5M16 7.5H8C2 7.5 2 16.5 8 16.5H11"},
        {"settings", "M3 5H17M3 10H17M3 15H17M7 3V7M13 8V12M8 13V17"},
        {"share", "M10 12.5V3M6.5 6.5L10 3L13.5 6.5M4 11V17H16V11"},
        {"shrink", "M16 8.5H11.5V4M11.5 8.5L16.5 3.5M4 11.5H8.5V16M8.5 11.5L3.5 16.5"},
        {"sort", "M3.5 5H16.5M3.5 10H12.5M3.5 15H8.5"},
        {"trash", "M3.5 5.5H16.5M8 3H12M5.5 5.5L6.5 17H13.5L14.5 5.5"},
        {"undo", "M7.5 3.5L3.5 7.5L7.5 11.5M4 7.5H12C18 7.5 18 16.5 12 16.5H9"},
        {"warning", "M10 3L18 17H2ZM10 8.5V11.5M10 14.2V14.3"},
    };
    if (!paths.contains(m_name))
        return;
    const QString svg = R"(<svg viewBox="0 0 20 20"><path d="%1" stroke="%2" fill="none" stroke-width="1.8")"
                        R"( stroke-linecap="round" stroke-linejoin="round"/></svg>)";
    QSvgRenderer(svg.arg(paths[m_name], m_color.name()).toUtf8()).render(painter, boundingRect());
}

} // namespace handlab
