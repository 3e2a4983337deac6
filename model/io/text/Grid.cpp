#include "io/text/Grid.h"

#include <QRegularExpression>

namespace handlab {
namespace {

QString csvCell(QString cell)
{
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression number(R"(^-[\d.]+(e[-+]?\d+)?$)");
    static const QRegularExpression needsQuotes("[\",;\t\r\n]");
    if (cell.contains(formula) && !cell.contains(number))
        cell.prepend('\'');
    return cell.contains(needsQuotes) ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

} // namespace

QString Grid::toCsv() const
{
    QString text;
    for (QStringList row : rows) {
        std::ranges::transform(row, row.begin(), csvCell);
        text += row.join(',') + '\n';
    }
    return text;
}

QString asMarkdownText(const QString& text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~]))");
    return printable(text).replace(markup, R"(\\1)");
}

QString Grid::toMarkdown() const
{
    QStringList lines;
    for (QStringList row : rows) {
        for (QString& cell : row)
            cell = asMarkdownText(cell);
        lines << "| " + row.join(" | ") + " |";
    }
    lines.insert(1, '|' + QString("---|").repeated(textColumns) +
                        QString("--:|").repeated(rows[0].size() - textColumns));
    return lines.join('\n') + '\n';
}

QString Grid::toText() const
{
    QList<qsizetype> widths(rows[0].size());
    for (const QStringList& row : rows)
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (int column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            line += (column < textColumns ? cell.leftJustified(widths[column])
                                          : cell.rightJustified(widths[column])) +
                    "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        text += line + '\n';
    }
    return text;
}

} // namespace handlab
