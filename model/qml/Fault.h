#pragma once

#include "cards/Result.h"

#include <QVariantMap>

namespace handlab {

/// What a text field shows about its text: `message` is empty where all is well.
inline QVariantMap faultOf(const Problem& problem)
{
    const Error error = problem.value_or(Error{});
    return {{"message", error.message}, {"position", error.position}, {"length", error.length}};
}

template <class T>
QVariantMap faultOf(const Result<T>& result)
{
    return faultOf(result ? Problem() : result.error());
}

} // namespace handlab
