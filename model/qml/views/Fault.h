#pragma once

#include "cards/Result.h"
#include "qml/views/ValueType.h"

namespace handlab {

/// What a text field shows about its text.
struct Fault {
    Q_GADGET
    QML_VALUE_TYPE(fault)
    QML_FIELD(QString, message) = {}; ///< Empty where all is well.
    QML_FIELD(int, position) = -1;
    QML_FIELD(int, length) = 0;

    bool operator==(const Fault&) const = default;
};

inline Fault faultOf(const Problem& problem)
{
    return problem ? Fault{problem->message, problem->position, problem->length} : Fault();
}

template <class T>
Fault faultOf(const Result<T>& result)
{
    return faultOf(result ? Problem() : result.error());
}

} // namespace handlab
