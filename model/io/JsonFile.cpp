#include "io/JsonFile.h"

#include "io/LineReader.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace handlab {
namespace {

QString decode(const QByteArray& bytes)
{
    QStringDecoder decoder(encodingOf(bytes));
    QString text = decoder(bytes);
    if (decoder.hasError())
        text = QString::fromLatin1(bytes);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

/// QJsonDocument keeps no positions, so this walks text that is known to be well formed.
qint64 lineOf(const QString& text, const JsonPath& wanted)
{
    JsonPath here;
    QString lastString;
    qint64 line = 1;
    qint64 found = 1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t letter = text[at].unicode();
        if (letter == u'"') {
            const qsizetype start = ++at;
            while (at < text.size() && text[at] != u'"')
                at += text[at] == u'\\' ? 2 : 1;
            lastString = text.mid(start, at - start);
        }
        const bool isValue = letter == u'{' || letter == u'[' || letter == u':';
        if (letter == u':')
            here.last() = lastString;
        if (isValue && !here.isEmpty() && here == wanted.mid(0, here.size()))
            found = line;
        if (letter == u'\n')
            ++line;
        else if (letter == u'{' || letter == u'[')
            here << (letter == u'[' ? QVariant(0) : QVariant(QString()));
        else if (letter == u'}' || letter == u']')
            here.removeLast();
        else if (letter == u',' && here.last().typeId() == QMetaType::Int)
            here.last() = here.last().toInt() + 1;
    }
    return found;
}

QByteArray compact(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QByteArray indented(const QJsonValue& value, const QByteArray& margin)
{
    static const QStringList leading{"format",      "name", "title", "caption",
                                     "description", "deck", "when",  "page"};
    const QByteArray inner = margin + "  ";
    QByteArrayList parts;
    if (const QJsonObject object = value.toObject(); !object.isEmpty()) {
        QStringList keys = object.keys();
        std::ranges::stable_sort(
            keys, {}, [](const QString& key) { return static_cast<std::size_t>(leading.indexOf(key)); });
        for (const QString& key : keys)
            parts << inner + compact(key) + ": " + indented(object[key], inner);
        return "{\n" + parts.join(",\n") + '\n' + margin + '}';
    }
    if (const QJsonArray array = value.toArray(); !array.isEmpty() && array.first().isObject()) {
        for (const auto& item : array)
            parts << inner + indented(item, inner);
        return "[\n" + parts.join(",\n") + '\n' + margin + ']';
    }
    return compact(value);
}

} // namespace

Result<JsonFile> JsonFile::parse(const QByteArray& bytes)
{
    if (bytes.size() > maxSize)
        return Error{Text::tr("past the limit of 4 MiB a file")};
    const QString text = decode(bytes);
    if (text.trimmed().isEmpty())
        return Error{Text::tr("the file is empty")};
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &fault);
    if (fault.error != QJsonParseError::NoError)
        return Error{.message = Text::tr("not valid JSON: %1").arg(fault.errorString()),
                     .line = utf8.left(std::max(fault.offset - 1, 0)).count('\n') + 1};
    const JsonFile file{document.object(), text};
    if (!document.isObject())
        return file.errorAt({}, Text::tr("the file must hold one JSON object, in { }"));

    const QJsonValue format = file.root["format"];
    if (format.toDouble() > currentFormat)
        return file.errorAt({"format"},
                            Text::tr("format %1 is newer than this Handlab, which reads format %2")
                                .arg(format.toDouble())
                                .arg(currentFormat));
    if (!format.isUndefined() && format.toInt() < 1)
        return file.errorAt({"format"}, Text::tr("“format” must be the number %1").arg(currentFormat));
    return file;
}

Result<JsonFile> JsonFile::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Text::tr("cannot be read: %1").arg(file.errorString())};
    return parse(file.read(maxSize + 1));
}

Error JsonFile::errorAt(const JsonPath& path, const QString& message) const
{
    return {.message = message, .line = text.isEmpty() ? 0 : lineOf(text, path)};
}

QByteArray formatJson(const QJsonObject& root)
{
    return indented(root, {}) + '\n';
}

} // namespace handlab
