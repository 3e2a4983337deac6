#include "language/BoundedPattern.h"

namespace handlab {

Result<QRegularExpression> boundedPattern(const QString& pattern)
{
    const QString limit = QStringLiteral("(*LIMIT_MATCH=20000)(*NO_JIT)");
    // A later setting would override the limit.
    if (pattern.startsWith("(*"))
        return Error{Text::tr("a pattern cannot begin with (*"), 0, 2};
    const QRegularExpression expression(limit + pattern, QRegularExpression::CaseInsensitiveOption);
    if (expression.isValid())
        return expression;
    const auto offset = std::min(expression.patternErrorOffset() - limit.size(), pattern.size() - 1);
    return Error{Text::tr("broken pattern: %1").arg(expression.errorString()),
                 static_cast<int>(std::max<qsizetype>(offset, 0)), 1};
}

} // namespace handlab
