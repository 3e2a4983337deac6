// The half of Driver that examines a window as a whole: its accessibility, its clipped text, and a monkey.

#include "rules/Description.h"
#include "support/Support.h"
#include "ui/Driver.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QJsonDocument>

namespace handlab::test {
namespace {

bool isControl(const QQuickItem* item)
{
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput") ||
           item->inherits("QQuickSlider");
}

void walk(const QAccessibleInterface* node, QSet<QObject*>& reached)
{
    reached << node->object();
    for (int i = 0; i < node->childCount(); ++i)
        if (const QAccessibleInterface* child = node->child(i))
            walk(child, reached);
}

} // namespace

QStringList Driver::accessibilityFaults() const
{
    QSet<QObject*> reached;
    walk(QAccessible::queryAccessibleInterface(m_window), reached);
    QStringList faults;
    for (QQuickItem* item : visibleItems()) {
        if ((!isControl(item) && !item->inherits("handlab::ChartView")) || !item->isEnabled())
            continue;
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
        const QString what = item->metaObject()->className() + (" " + item->property("text").toString());
        if (!reached.contains(item))
            faults << "not in the tree: " + what;
        else if (accessible->text(QAccessible::Name).isEmpty() || accessible->role() == QAccessible::NoRole)
            faults << "no name or role: " + what;
    }
    return faults;
}

QStringList Driver::clippedTexts() const
{
    QStringList texts;
    for (const QQuickItem* item : visibleItems())
        if (item->inherits("QQuickText") && item->property("truncated").toBool() && item->width() > 0)
            texts << item->property("text").toString();
    return texts;
}

QStringList Driver::builtInTexts()
{
    static const QRegularExpression shown(
        R"re("(?:name|short|describe|title|caption)": ("(?:[^"\\]|\\.)*"))re");
    QStringList texts;
    for (const char* folder : {":/rules", ":/lessons"})
        for (const QFileInfo& file : QDir(folder).entryInfoList())
            for (const QRegularExpressionMatch& match : shown.globalMatch(QString(readFile(file.filePath()))))
                texts << QJsonDocument::fromJson(('[' + match.captured(1) + ']').toUtf8())[0].toString();
    return texts;
}

QString Driver::wrongCategory() const
{
    Workspace& model = m_application->workspace();
    const HandModel& hand = *model.hand();
    const QQuickItem* shown =
        model.stage()->page == "build" ? m_window->findChild<QQuickItem*>("category") : nullptr;
    if (shown == nullptr || hand.count() == 0 || model.stage()->isCovered("category"))
        return {};
    const QString expected = titleOf(hand.ruleSet(), evaluate(hand.ruleSet(), hand.hand()));
    return shown->property("text") == expected
               ? QString()
               : hand.text() + " is shown as " + shown->property("text").toString();
}

QString Driver::monkey(int seed, int steps) const
{
    const QStringList keys{"Tab",    "Shift+Tab", "Space",  "Return", "Left",   "Right",  "Up",
                           "Down",   "Esc",       "PgDown", "PgUp",   "Home",   "End",    "Backspace",
                           "Ctrl+Z", "Ctrl+Y",    "Ctrl+D", "Ctrl+G", "Ctrl+C", "Ctrl+V", "F5",
                           "H",      "X",         "3",      "Ctrl+0", "Ctrl+1", "Ctrl+1", "Ctrl+2",
                           "Ctrl+3", "Ctrl+4",    "Ctrl+5", "Ctrl+6"};
    const QStringList words{"As ", "Kd 2c ", "7",   "(",    " and flush", " or max_suit == 4",
                            "|",   "<b>",    "\\1", "joker"};
    QTimer dialogCloser;
    connect(&dialogCloser, &QTimer::timeout, &dialogCloser, [this] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
            m_window->requestActivate();
        }
    });
    dialogCloser.start(50);
    Random random(seed);
    for (int step = 0; step < steps; ++step) {
        QList<QQuickItem*> controls = visibleItems();
        controls.removeIf([](const QQuickItem* item) { return !isControl(item) || !item->isEnabled(); });
        if (const int choice = random.below(10); choice < 6 && !controls.isEmpty()) {
            const QQuickItem* control = random.pick(controls);
            const QPoint point = control->mapToScene(control->boundingRect().center()).toPoint();
            if (QRect({}, m_window->size()).contains(point))
                QTest::mouseClick(m_window, random.below(12) == 0 ? Qt::RightButton : Qt::LeftButton, {},
                                  point);
        } else if (choice < 9) {
            press(random.pick(keys));
        } else {
            type(random.pick(words));
        }
        QTest::qWait(0);
        if (const QString fault = wrongCategory(); !fault.isEmpty())
            return QString("step %1: %2").arg(step).arg(fault);
    }
    return {};
}

double Driver::residentMiB()
{
    return QString(readFile("/proc/self/status")).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace handlab::test
