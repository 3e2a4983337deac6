#include "language/BoundedPattern.h"

namespace handlab {

namespace {
constexpr QLatin1StringView matchLimit("(*LIMIT_MATCH=20000)(*NO_JIT)");
}

QString withoutBounds(const QRegularExpression& expression)
{
    return expression.pattern().mid(matchLimit.size());
}

Result<QRegularExpression> boundedPattern(const QString& pattern)
{
    // A later setting would override the limit.
    if (pattern.startsWith("(*"))
        return Error{Text::tr("a pattern cannot begin with (*"), 0, 2};
    const QRegularExpression expression(matchLimit + pattern, QRegularExpression::CaseInsensitiveOption);
    if (expression.isValid())
        return expression;
    const auto offset = std::min(expression.patternErrorOffset() - matchLimit.size(), pattern.size() - 1);
    return Error{Text::tr("broken pattern: %1").arg(expression.errorString()),
                 static_cast<int>(std::max<qsizetype>(offset, 0)), 1};
}

} // namespace handlab
