#include "window/Driver.h"

#include "support/Support.h"

#include <QClipboard>
#include <QDirIterator>
#include <QGuiApplication>
#include <QQmlExpression>
#include <QQmlProperty>
#include <QtQuickTest>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace handlab::test {
namespace {

QStringList warnings;
QStringList announcements;
QtMessageHandler earlierHandler = nullptr;

void collect(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    // The offscreen platform says what it cannot do, and Qt 6.4 grumbles when a window goes in mid-animation.
    if (type >= QtWarningMsg && type != QtInfoMsg && !message.startsWith("This plugin does not support") &&
        !message.startsWith("QUnifiedTimer::stopAnimationDriver"))
        warnings << message;
    earlierHandler(type, context, message);
}

void addVisible(QQuickItem* item, QList<QQuickItem*>& items)
{
    if (!item->isVisible())
        return;
    items << item;
    for (QQuickItem* child : item->childItems())
        addVisible(child, items);
}

void listen(QAccessibleEvent* event)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (event->type() == QAccessible::Announcement)
        announcements << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
#else
    if (event->type() == QAccessible::Alert && event->accessibleInterface() != nullptr)
        announcements << event->accessibleInterface()->text(QAccessible::Name);
#endif
}

/// Root may write anywhere, until it lays that right aside.
void obeyPermissions([[maybe_unused]] bool obey)
{
#ifdef Q_OS_LINUX
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> rights{};
    if (syscall(SYS_capget, &header, rights.data()) != 0)
        return;
    rights[0].effective = rights[0].permitted & ~(obey ? 1U << CAP_DAC_OVERRIDE : 0U);
    syscall(SYS_capset, &header, rights.data());
#endif
}

} // namespace

QString Driver::textOf(QQuickItem* item, QAccessible::Text which)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
    return accessible != nullptr ? accessible->text(which) : QString();
}

void Driver::collectWarnings()
{
    if (const QtMessageHandler handler = qInstallMessageHandler(collect); handler != collect)
        earlierHandler = handler;
}

void Driver::start()
{
    stop();
    collectWarnings();
    QAccessible::installUpdateHandler(listen);
    announcements.clear();
    m_home = std::make_unique<QTemporaryDir>();
    qputenv("XDG_DATA_HOME", m_home->path().toLocal8Bit());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home->path());
    restart();
}

void Driver::restart()
{
    stop();
    m_application = std::make_unique<Application>(1);
    QQmlEngine::setObjectOwnership(workspace(), QQmlEngine::CppOwnership);
    m_application->workspace().documents()->recover();
    m_window = m_application->show();
    QQmlEngine::setObjectOwnership(m_window, QQmlEngine::CppOwnership);
    m_window->requestActivate();
    if (!QTest::qWaitForWindowActive(m_window))
        qWarning("the window did not become active");
}

void Driver::stop()
{
    obeyPermissions(false);
    limitFileSize(-1);
    m_answers.clear();
    m_application.reset();
    m_window = nullptr;
}

QList<QQuickItem*> Driver::visibleItems() const
{
    QList<QQuickItem*> items;
    addVisible(m_window->contentItem(), items);
    return items;
}

QQuickItem* Driver::find(const QString& name) const
{
    QQuickItem* found = nullptr;
    for (QQuickItem* item : visibleItems())
        if (item->objectName() == name || textOf(item, QAccessible::Name) == name)
            if (found == nullptr || item->inherits("QQuickControl") || item->inherits("QQuickTextInput") ||
                (found->inherits("QQuickText") && !item->inherits("QQuickText")))
                found = item;
    if (found != nullptr)
        QQmlEngine::setObjectOwnership(found, QQmlEngine::CppOwnership);
    return found;
}

QVariantList Driver::rowsOf(QAbstractItemModel* model)
{
    QVariantList rows;
    for (int row = 0; row < model->rowCount(); ++row)
        rows << model->index(row, 0).data(Qt::UserRole);
    return rows;
}

QString Driver::valueOf(QQuickItem* item)
{
    return textOf(item, QAccessible::Description);
}

bool Driver::isSelected(QQuickItem* item)
{
    return QAccessible::queryAccessibleInterface(item)->state().selected;
}

bool Driver::isChecked(QQuickItem* item)
{
    return QQmlProperty(item, "Accessible.checked", qmlContext(item)).read().toBool();
}

QString Driver::focusName() const
{
    return textOf(m_window->activeFocusItem(), QAccessible::Name);
}

QString Driver::screenText() const
{
    QStringList lines;
    for (QQuickItem* item : visibleItems())
        lines << textOf(item, QAccessible::Name) << valueOf(item) << item->property("text").toString();
    lines.removeAll(QString());
    return lines.join('\n');
}

QStringList Driver::takeWarnings()
{
    return std::exchange(warnings, {});
}

QStringList Driver::takeAnnouncements()
{
    return std::exchange(announcements, {});
}

void Driver::layOut() const
{
    QQuickTest::qWaitForPolish(m_window);
}

void Driver::press(const QString& sequence) const
{
    QTest::keySequence(m_window, QKeySequence(sequence));
}

void Driver::type(const QString& text) const
{
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, m_window, static_cast<Qt::Key>(letter.toUpper().unicode()),
                            QString(letter), Qt::NoModifier);
}

void Driver::setClipboard(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

QString Driver::clipboard()
{
    return QGuiApplication::clipboard()->text();
}

QString Driver::sourcePathOf(const QString& relative)
{
    return sourcePath(relative);
}

void Driver::waitForWork() const
{
    if (!QTest::qWaitFor([this] { return !m_application->workspace().isBusy(); }, 120'000))
        qWarning("background work did not end");
    QTest::qWait(20);
    layOut();
}

QObject* Driver::theme() const
{
    auto* theme = QQmlExpression(qmlContext(m_window), m_window, "Theme").evaluate().value<QObject*>();
    QQmlEngine::setObjectOwnership(theme, QQmlEngine::CppOwnership);
    return theme;
}

bool Driver::anotherWindowRecoversWork()
{
    Workspace other;
    other.documents()->recover();
    return other.rules()->document()->unsaved();
}

void Driver::snapshot(const QString& name) const
{
    const QString folder = qEnvironmentVariable("HANDLAB_SNAPSHOTS");
    if (folder.isEmpty())
        return;
    waitForWork();
    QTest::qWait(550);
    m_window->grabWindow().save(folder + '/' + name + ".png");
}

void Driver::film(int milliseconds)
{
    constexpr int frameTime = 40;
    QList<QImage> frames;
    QElapsedTimer clock;
    for (clock.start(); frames.size() * frameTime < milliseconds; frames << m_window->grabWindow())
        QTest::qWait(static_cast<int>(std::max<qint64>(frames.size() * frameTime - clock.elapsed(), 0)));
    for (const QImage& frame : frames)
        frame.save(qEnvironmentVariable("HANDLAB_SNAPSHOTS") + QString::asprintf("/%04d.bmp", m_frames++));
}

bool Driver::setHomeWritable(bool writable) const
{
    QStringList paths{m_home->path()};
    for (QDirIterator entries(m_home->path(), QDir::AllEntries | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();)
        paths << entries.next();
    for (const QString& path : paths)
        QFile::setPermissions(path,
                              (QFile::ReadOwner | QFile::ExeOwner).setFlag(QFile::WriteOwner, writable));
    obeyPermissions(!writable);
    return QTemporaryDir(m_home->filePath("probe")).isValid() == writable;
}

QString Driver::read(const QString& path)
{
    return readFile(path);
}

void Driver::writeLatin1(const QString& path, const QString& text)
{
    writeFile(path, text.toLatin1());
}

void Driver::write(const QString& path, const QString& text)
{
    writeFile(path, text.toUtf8());
}

} // namespace handlab::test
