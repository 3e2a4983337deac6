#pragma once

#include "qml/views/ConditionModel.h"

namespace handlab {

/// A place in the array or the string that a method works on.
struct CellItem {
    Q_GADGET
    QML_VALUE_TYPE(cellItem)
    QML_FIELD(QString, text) = {};
    QML_FIELD(QString, caption) = {};
    QML_FIELD(int, tone) = -1;
    QML_FIELD(bool, lit) = false;

    bool operator==(const CellItem&) const = default;
};

/// The regular expression in hand.
struct PatternItem {
    Q_GADGET
    QML_VALUE_TYPE(patternItem)
    QML_FIELD(QString, name) = {};
    QML_FIELD(QString, text) = {};
    QML_FIELD(QList<handlab::TokenItem>, tokens) = {};
    QML_FIELD(QList<handlab::TokenItem>, legend) = {}; ///< Each different token that has a meaning.
    QML_FIELD(bool, edited) = false;

    bool operator==(const PatternItem&) const = default;
};

} // namespace handlab
