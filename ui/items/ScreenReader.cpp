#include "items/ScreenReader.h"

#include <QAccessible>

namespace handlab {

void ScreenReader::announce(QObject* item, [[maybe_unused]] const QString& text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(item, text);
    QAccessible::updateAccessibility(&event);
#else
    // Qt passes no alert on to Linux's screen readers, but they speak a notification that appears.
    for (const QAccessible::Event type : {QAccessible::Alert, QAccessible::ObjectShow}) {
        QAccessibleEvent event(item, type);
        QAccessible::updateAccessibility(&event);
    }
#endif
}

} // namespace handlab
