#include "print/LessonHandout.h"

#include "cards/Shapes.h"
#include "print/Paper.h"
#include "print/SlidePainter.h"

namespace handlab {
namespace {

void printScene(Paper& paper, int number, const PrintedScene& scene)
{
    constexpr double gap = 6;
    constexpr double codeIndent = 16;
    constexpr double shareOfWidth = 0.86; // So that a page holds two scenes.
    const Palette& palette = paper.palette;
    const Narration& words = scene.words;
    const QString title = QString::number(number) + ". " + words.title;
    const QFont heading = palette.font(17, QFont::Bold);
    const QFont body = palette.font(14);
    const QFont answer = palette.font(14, QFont::Medium);
    const QFont code = palette.codeFont(12);
    const double scale = shareOfWidth * paper.width() / slideSize.width();
    const QSizeF picture = QSizeF(slideSize) * scale;

    paper.makeRoom(paper.heightOf(title, heading) + paper.heightOf(words.caption, body) +
                   paper.heightOf(words.code, code, codeIndent) + picture.height() +
                   paper.heightOf(words.answer, answer) + 3 * gap);
    paper.write(title, heading, palette.text);
    paper.write(words.caption, body, palette.text);
    paper.y += gap;
    paper.write(words.code, code, palette.text, codeIndent);
    paper.y += words.code.isEmpty() ? 0 : gap;

    paper.makeRoom(picture.height());
    const QRectF frame({Paper::margin + (paper.width() - picture.width()) / 2, paper.y}, picture);
    paper.painter.save();
    paper.painter.translate(frame.topLeft());
    paper.painter.scale(scale, scale);
    paintSlide(paper.painter, scene.slide, palette);
    paper.painter.restore();
    paintBox(paper.painter, frame, 4, Qt::transparent, QPen(palette.line, 1));
    paper.y += picture.height() + gap;
    paper.write(words.answer, answer, palette.text);
    paper.y += 3 * gap;
}

} // namespace

QByteArray handoutOf(const QString& title, const QList<PrintedScene>& scenes, bool letter)
{
    return Paper::print(letter, [&](Paper& paper) {
        paper.startPart(title);
        paper.write(title, paper.palette.font(24, QFont::Bold), paper.palette.text);
        paper.y += 12;
        int number = 0;
        for (const PrintedScene& scene : scenes)
            printScene(paper, ++number, scene);
    });
}

} // namespace handlab
