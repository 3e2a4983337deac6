#include "print/Paper.h"

#include "cards/Shapes.h"
#include "cards/Text.h"

#include <QBuffer>
#include <QTextLayout>

namespace handlab {
namespace {

QStringList wrappedLines(const QString& text, const QFont& font, double width)
{
    QStringList lines;
    for (const QString& paragraph : printableLines(text).split('\n')) {
        QTextLayout layout(paragraph, font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << paragraph.mid(line.textStart(), line.textLength());
        }
        layout.endLayout();
    }
    return text.isEmpty() ? QStringList() : lines;
}

double pitchOf(const QFont& font)
{
    return 1.1 * QFontMetricsF(font).lineSpacing();
}

} // namespace

QByteArray Paper::print(bool letter, const std::function<void(Paper&)>& fill)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Handlab");
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(letter ? QPageSize::Letter : QPageSize::A4));
    pdf.setPageMargins({});
    Paper paper(pdf);
    fill(paper);
    paper.painter.end();
    return buffer.data();
}

void Paper::startPart(const QString& footer)
{
    m_footer = footer;
    m_partStart = m_pages;
    turn();
}

void Paper::makeRoom(double height)
{
    constexpr double slack = 14;
    const double bottom = m_pdf.height() - margin + slack;
    if (y + height > bottom && margin + height <= bottom)
        turn();
}

void Paper::turn()
{
    if (m_pages++ > 0)
        m_pdf.newPage();
    y = margin;
    paintLine(painter, {margin, m_pdf.height() - margin + 14, width(), 24},
              m_footer + " · " + Text::tr("page %1").arg(m_pages - m_partStart), palette.font(11),
              palette.muted);
}

void Paper::write(const QString& text, const QFont& font, const QColor& color, double indent)
{
    for (const QString& line : wrappedLines(text, font, width() - indent)) {
        makeRoom(pitchOf(font));
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(QPointF(margin + indent, y + QFontMetricsF(font).ascent()), line);
        y += pitchOf(font);
    }
}

double Paper::heightOf(const QString& text, const QFont& font, double indent) const
{
    return static_cast<double>(wrappedLines(text, font, width() - indent).size()) * pitchOf(font);
}

} // namespace handlab
