#pragma once

#include "paint/Palette.h"

#include <QPdfWriter>

#include <functional>

namespace handlab {

/// The pages of a PDF for printing, filled from the top down.
class Paper {
public:
    static constexpr double margin = 56;

    /// The PDF of what `fill` paints, on A4 or Letter.
    static QByteArray print(bool letter, const std::function<void(Paper&)>& fill);

    /// On a new page. Pages are numbered from here.
    void startPart(const QString& footer);
    /// Turns the page if that height is not left on it, and the next one would hold it.
    void makeRoom(double height);
    /// Plain text that keeps its line breaks and its indents, wraps, and goes on to the next page.
    void write(const QString& text, const QFont& font, const QColor& color, double indent = 0);
    double heightOf(const QString& text, const QFont& font, double indent = 0) const;
    double width() const { return m_pdf.width() - 2 * margin; }

    QPainter painter;
    const Palette palette{};
    double y = 0;

private:
    explicit Paper(QPdfWriter& pdf) : painter(&pdf), m_pdf(pdf) {}
    void turn();

    QPdfWriter& m_pdf;
    QString m_footer;
    int m_pages = 0;
    int m_partStart = 0;
};

} // namespace handlab
