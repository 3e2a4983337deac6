#include "platform/ScreenReader.h"

#include <QAccessible>

namespace handlab {

void ScreenReader::announce(QObject* item, [[maybe_unused]] const QString& text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(item, text);
    QAccessible::updateAccessibility(&event);
#else
    // There is no event for announcements yet, but Orca speaks a notification that appears.
    for (const QAccessible::Event type : {QAccessible::Alert, QAccessible::ObjectShow}) {
        QAccessibleEvent event(item, type);
        QAccessible::updateAccessibility(&event);
    }
#endif
}

} // namespace handlab
