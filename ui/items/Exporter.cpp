#include "items/Exporter.h"

#include "io/Files.h"
#include "painters/SlidePainter.h"
#include "painters/Worksheet.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QQuickWindow>
#include <QSvgGenerator>

namespace handlab {
namespace {

constexpr int dotsPerInch = 96;

void writeSlide(QBuffer& buffer, const Slide& slide, const Palette& palette, bool asPdf)
{
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        paintSlide(painter, slide, palette);
    };
    buffer.open(QIODevice::WriteOnly);
    if (asPdf) {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Handlab");
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(
            QPageSize(QSizeF(slideSize) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        return paintOn(pdf);
    }
    // No title or description: Qt 6.4 writes those without escaping them.
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(dotsPerInch);
    svg.setSize(slideSize);
    svg.setViewBox(QRect({}, slideSize));
    paintOn(svg);
}

} // namespace

QVariantList Exporter::picturesIn(QQuickItem* page)
{
    if (!page->isVisible())
        return {};
    if (const QVariant name = page->property("pictureName"); name.isValid())
        return {QVariantMap{{"item", QVariant::fromValue(page)}, {"name", name}}};
    QVariantList pictures;
    for (QQuickItem* child : page->childItems())
        pictures += picturesIn(child);
    return pictures;
}

QImage Exporter::imageOf(QQuickItem* item) const
{
    QImage all = window()->grabWindow();
    if (item == nullptr)
        return all;
    const double scale = static_cast<double>(all.width()) / window()->width();
    const QRectF area = item->mapRectToScene(item->boundingRect()).adjusted(-4, -4, 4, 4);
    return all.copy(QRectF(area.topLeft() * scale, area.size() * scale).toRect() & all.rect());
}

void Exporter::copyImage(QQuickItem* item)
{
    QGuiApplication::clipboard()->setImage(imageOf(item));
    m_workspace->stage()->say(Text::tr("The image is on the clipboard."));
}

void Exporter::save(const QString& path, QQuickItem* item)
{
    tell(path, write(path, item));
}

void Exporter::saveWorksheet(const QString& path, int questions, int versions, bool letter)
{
    const PracticeModel& practice = *m_workspace->practice();
    tell(path,
         writeWorksheet(path, *m_workspace->hand()->rules(),
                        {{practice.seed().toULongLong(), questions, practice.hard()}, versions, letter}));
}

void Exporter::tell(const QString& path, const Problem& problem) const
{
    m_workspace->stage()->say(problem ? problem->toString() : Text::tr("Saved %1").arg(path));
}

Problem Exporter::write(const QString& path, QQuickItem* item)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QBuffer buffer;
    if (suffix == "png")
        imageOf(item).save(&buffer, "PNG");
    else if (suffix != "svg" && suffix != "pdf")
        return inFile(path, {Text::tr("the name must end in .png, .svg or .pdf")});
    else if (const std::optional<Slide> slide = slideOf(*m_workspace))
        writeSlide(buffer, *slide, *m_ink, suffix == "pdf");
    else
        return inFile(
            path, {Text::tr("only Build, Steps and Tables give a slide; this page can be saved as .png")});
    return writeAtomically(path, buffer.data());
}

} // namespace handlab
