#include "io/hands/JsonHands.h"

#include "io/notation/CardText.h"
#include "io/notation/Headings.h"
#include "io/text/Cells.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace handlab {
namespace {

constexpr qsizetype maxObjectLength = 1 << 16;

/// Where the object ends in this line, or -1. `depth` is carried from line to line.
qsizetype endOfObject(QStringView text, int& depth)
{
    bool inString = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (inString && text[at] == u'\\')
            ++at;
        else if (text[at] == u'"')
            inString = !inString;
        else if (!inString && text[at] == u'{')
            ++depth;
        else if (!inString && text[at] == u'}' && --depth <= 0)
            return at + 1;
    }
    return -1;
}

/// Cards as text, as a list, or each as an object with a rank and a suit.
QString cardsText(const QJsonValue& value)
{
    if (value.isObject())
        return cardsText(value[value["rank"].isUndefined() ? "value" : "rank"]) + ' ' +
               cardsText(value["suit"]);
    if (!value.isArray())
        return value.isNull() ? "null" : value.toVariant().toString();
    QStringList cards;
    for (const QJsonValue card : value.toArray())
        cards << cardsText(card);
    return cards.join(", ");
}

bool isAmong(const QString& key, const QString& list)
{
    return std::ranges::any_of(splitCells(list, u","),
                               [&](QStringView name) { return name.compare(key, Qt::CaseInsensitive) == 0; });
}

QString handIn(const QJsonObject& object, const QString& keys)
{
    if (keys.isEmpty() && object.contains("cards"))
        return cardsText(object["cards"]);
    if (keys.isEmpty() && object.contains("ranks") && object.contains("suits"))
        return cardsText(object["ranks"]) + '\n' + cardsText(object["suits"]);
    QStringList parts;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        if (keys.isEmpty() ? Heading(entry.key()).meaning == Heading::Cards && !entry->isDouble()
                           : isAmong(entry.key(), keys))
            parts << cardsText(*entry);
    return parts.join(", ");
}

} // namespace

std::optional<Line> nextJsonObject(LineReader& lines)
{
    const auto partsObjects = [](QChar c) { return c.isSpace() || c == u'[' || c == u']' || c == u','; };
    std::optional<Line> object;
    int depth = 0;
    while (std::optional<Line> line = lines.next()) {
        if (object &&
            (line->text.startsWith(u'{') || line->tooLong || object->text.size() > maxObjectLength)) {
            lines.putBack({*line});
            break;
        }
        if (!object) {
            line->text.remove(0, std::ranges::find_if_not(std::as_const(line->text), partsObjects) -
                                     line->text.cbegin());
            if (line->text.isEmpty())
                continue;
            if (line->tooLong || !line->text.startsWith(u'{'))
                return line;
            object = Line{{}, line->number};
        }
        const qsizetype end = endOfObject(line->text, depth);
        object->text += line->text.left(end);
        if (end >= 0 && end < line->text.size())
            lines.putBack({{line->text.sliced(end), line->number}});
        if (end >= 0)
            break;
    }
    return object;
}

bool holdsJsonHands(LineReader& lines)
{
    const QJsonObject first =
        QJsonDocument::fromJson(nextJsonObject(lines).value_or(Line()).text.toUtf8()).object();
    return !first.contains("rules") && !first.contains("scenes") && !handIn(first, {}).isEmpty();
}

Result<HandRows> readJsonObject(const Line& line, FileLayout& layout, Labels& labels,
                                const ReadOptions& options)
{
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(line.text.toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError)
        return Error{Text::tr("this is not a JSON object: %1").arg(error.errorString())};
    const auto hand =
        parseHand(handIn(object, options.handColumns), labels.ruleSet().deck, options.allowRepeats);
    if (!hand || hand->empty())
        return Error{hand ? Text::tr("there are no cards under the key “cards”") : hand.error().message};

    HandRow row{line.number, *hand};
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key();
        // Our own output has null where no rule holds, and repeats the category as a description.
        const bool isNone = entry->isNull() && key == u"category";
        const QString text = isNone ? Text::tr("No category") : entry->toVariant().toString();
        const Heading::Meaning meaning = Heading(key).meaning;
        const bool isLabel =
            !options.labelColumns.isEmpty()
                ? isAmong(key, options.labelColumns)
                : meaning == Heading::Labels || (key != u"description" && labels.isName(text));
        const auto column =
            std::ranges::find(layout.columns, key, &FileColumn::heading) - layout.columns.begin();
        constexpr int mostColumns = 100;
        if (isLabel && column == layout.columns.size() && column < mostColumns)
            layout.columns << FileColumn{FileColumn::Labels, key};
        if (column < layout.columns.size())
            row.labels << RowLabel{static_cast<int>(column), text};
        else if (meaning == Heading::Notes)
            row.addNote(text);
    }
    for (int column = 0; column < layout.columns.size(); ++column)
        if (!object.contains(layout.columns[column].heading))
            row.labels << RowLabel{column, {}};
    return HandRows{row};
}

} // namespace handlab
