#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace handlab {

// What a user can choose in the window, and a lesson can store. Each is a namespace, so that QML has it too.

/// In the order of their tabs.
namespace Page {
Q_NAMESPACE
QML_ELEMENT
enum Id { Build, Steps, Tables, Rules, Showdown, Practice };
Q_ENUM_NS(Id)
} // namespace Page

/// The answers that can be hidden, in the order in which a class uncovers them.
namespace Cover {
Q_NAMESPACE
QML_ELEMENT
enum Id { Frequency, Histogram, Category, Chances };
Q_ENUM_NS(Id)
} // namespace Cover

/// The panel that fills its page.
namespace Focus {
Q_NAMESPACE
QML_ELEMENT
enum Id { None, Cards, Frequency, Histogram, Rules, Chart, Program };
Q_ENUM_NS(Id)
} // namespace Focus

/// What the Steps page walks through.
namespace Method {
Q_NAMESPACE
QML_ELEMENT
enum Id {
    Count,
    FlushNeighbours,
    FlushFlag,
    FlushSet,
    StraightSearch,
    StraightGaps,
    StraightPass,
    RegexSorted,
    RegexUnsorted
};
Q_ENUM_NS(Id)
} // namespace Method

/// The methods that answer the same question.
namespace MethodFamily {
Q_NAMESPACE
QML_ELEMENT
enum Id { Count, Flush, Straight, Regex };
Q_ENUM_NS(Id)
} // namespace MethodFamily

/// Of a program that is shown.
namespace CodeLanguage {
Q_NAMESPACE
QML_ELEMENT
enum Id { Python, Cpp };
Q_ENUM_NS(Id)
} // namespace CodeLanguage

/// The parts of the Tables page.
namespace TablesView {
Q_NAMESPACE
QML_ELEMENT
enum Id { Exact, Question, Simulation, File };
Q_ENUM_NS(Id)
} // namespace TablesView

/// What is shown of the selected row of a table.
namespace RowDetail {
Q_NAMESPACE
QML_ELEMENT
enum Id { Why, ByRank, ByShape };
Q_ENUM_NS(Id)
} // namespace RowDetail

/// What stands beside the rules.
namespace RulesTool {
Q_NAMESPACE
QML_ELEMENT
enum Id { Check, Compare, Deck, Terms };
Q_ENUM_NS(Id)
} // namespace RulesTool

using Covers = QList<Cover::Id>;

} // namespace handlab
