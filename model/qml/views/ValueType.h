#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// A public member of a Q_GADGET that QML reads by the same name. Its default value follows it.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot stand in brackets.
#define QML_FIELD(Type, name)                                                                                \
    Q_PROPERTY(Type name MEMBER name)                                                                        \
public:                                                                                                      \
    Type name
