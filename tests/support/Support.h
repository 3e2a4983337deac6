#pragma once

#include "cards/Names.h"
#include "cards/Random.h"
#include "counting/Situation.h"
#include "io/documents/RuleSetFile.h"
#include "io/notation/CardText.h"
#include "rules/Evaluation.h"

#include "counting/compiled/CompiledRules.h"
#include <QTest>

/// Skips the test, aloud, where the public data is not at hand.
#define REQUIRE_DATA(path)                                                                                   \
    if (!QFile::exists(path))                                                                                \
    QSKIP(qPrintable("no public data at " + (path) + "; set HANDLAB_DATA_DIR when configuring"))

/// Makes a test class known to the test program, under the name of its file.
#define HANDLAB_TEST(Class)                                                                                  \
    const bool registered##Class = handlab::test::addTest(__FILE__, [] { return std::make_unique<Class>(); });

namespace handlab::test {

bool addTest(const char* file, const std::function<std::unique_ptr<QObject>()>& make);

QString sourcePath(const QString& relative);
QString dataPath(const QString& relative);
QString programPath(const QString& name);
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& content);
/// The rows of a file in tests/cases, without its header.
QList<QStringList> readCases(const QString& name);

// These end the test program where their input is wrong.
const RuleSet& builtIn(const QString& name);
const CompiledRules& standard();
/// Rules named r0, r1, …; `deck` is JSON.
RuleSet rulesOf(const QStringList& conditions, const QByteArray& deck = "{}");
Hand cards(const QString& text, const Deck& deck = {});
Condition question(const RuleSet& ruleSet, const QString& text);
QString categoryOf(const RuleSet& ruleSet, const QString& hand);

/// Every hand of the situation, one by one; for dice, every ordered roll.
void forEachHand(const Deck& deck, const Situation& situation, const std::function<void(const Hand&)>& visit);

/// Small enough for brute force. Some have jokers or wild ranks, and some are dice.
QByteArray randomDeck(Random& random);
QString randomCondition(Random& random, const Deck& deck, SuitDetail detail);
RuleSet randomRuleSet(Random& random, const QByteArray& deck);
/// With at most `most` hands in it.
Situation randomSituation(Random& random, const Deck& deck, Count most);
QString toText(const RuleSet& ruleSet, const Situation& situation);

/// Runs the property on so many seeds, always the same ones. It returns what went wrong, or nothing.
bool holdsForSeeds(int seeds, const std::function<QString(Random&)>& property);

} // namespace handlab::test
