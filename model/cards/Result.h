#pragma once

#include "cards/Text.h"

#include <optional>
#include <variant>

namespace handlab {

/// What is wrong with a user's input, and where.
struct Error {
    QString message;
    int position = -1; ///< Offset in the text that was read; -1 where no one place is at fault.
    int length = 0;
    qint64 line = 0; ///< Counted from 1; 0 where the input has no lines.

    /// For an error in a part of a text, which begins at that offset.
    Error shiftedBy(int offset) const
    {
        return {message, position < 0 ? position : position + offset, length, line};
    }

    /// The message behind its place: "line 3, column 7: …".
    QString toString() const
    {
        if (line > 0 && position >= 0)
            return Text::tr("line %1, column %2: %3").arg(line).arg(position + 1).arg(message);
        if (line > 0)
            return Text::tr("line %1: %2").arg(line).arg(message);
        if (position >= 0)
            return Text::tr("column %1: %2").arg(position + 1).arg(message);
        return message;
    }
};

/// Empty when all went well.
using Problem = std::optional<Error>;

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    const T& operator*() const { return std::get<0>(m_content); }
    T& operator*() { return std::get<0>(m_content); }
    const T* operator->() const { return &**this; }
    T* operator->() { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

} // namespace handlab
