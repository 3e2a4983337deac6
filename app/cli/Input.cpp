#include "cli/Input.h"

#include "cli/Console.h"
#include "io/CardText.h"
#include "io/Files.h"
#include "io/RuleSetFile.h"

#include <QFile>

#include <iostream>

namespace handlab::cli {
namespace {

bool isStandardInput(const QString& path)
{
    return path.isEmpty() || path == "-";
}

} // namespace

void require(const Problem& problem)
{
    if (problem)
        throw Error(*problem);
}

RuleSet loadRules(const QString& nameOrPath)
{
    QStringList warnings;
    RuleSet ruleSet = require(loadRuleSet(nameOrPath, &warnings));
    for (const QString& note : warnings + unknownKeys(ruleSet.source))
        warn(nameOrPath + ": " + note);
    return ruleSet;
}

CardSet deadCards(const Options& options, const Deck& deck)
{
    if (deck.isDice() && !options.dead.isEmpty())
        throw Error{"--dead: dice cannot be dead, since every face can come again"};
    return CardSet::of(require(parseCards(options.dead, deck, {.limit = deck.size()}), "--dead").cards);
}

ByteSource openInput(const QString& path)
{
    if (isStandardInput(path))
        // Waits for one byte only, so that each typed line is answered. Waiting flushes the answers so far.
        return [](char* buffer, qint64 size) -> qint64 {
            if (!std::cin.get(buffer[0]))
                return std::cin.bad() ? -1 : 0;
            return 1 + std::cin.readsome(buffer + 1, size - 1);
        };
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw inFile(path, {"cannot be read: " + file->errorString()});
    return [file](char* buffer, qint64 size) { return file->read(buffer, size); };
}

QString inputName(const QString& path)
{
    return isStandardInput(path) ? "standard input" : path;
}

Status report(const ErrorList& errors, const QString& path)
{
    for (const QString& line : errors.lines())
        warn(inputName(path) + ": " + line);
    return errors.count() > 0 ? BadInput : Fine;
}

void open(HandFile& file, const Options& options, const QString& path)
{
    if (const Problem problem = file.open(static_cast<HandFormat>(handFormatNames().indexOf(options.format))))
        throw Error{inputName(path) + ": " + problem->toString() + " with --format"};
}

} // namespace handlab::cli
