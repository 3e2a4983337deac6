#include "counting/Figures.h"

#include "cards/Text.h"

#include <cmath>
#include <mutex>
#include <numeric>
#include <optional>

namespace handlab {
namespace {

std::mutex localeMutex;
std::optional<QLocale> chosenLocale;

int decimalsFor(double value, int digits)
{
    return value <= 0 ? 0 : std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(value))), 0, 12);
}

} // namespace

QLocale figureLocale()
{
    const std::scoped_lock lock(localeMutex);
    return chosenLocale ? *chosenLocale : QLocale();
}

void setFigureLocale(const QLocale& locale)
{
    const std::scoped_lock lock(localeMutex);
    chosenLocale = locale;
}

QString formatCount(Count count)
{
    return figureLocale().toString(count);
}

QString formatNumber(double value)
{
    return figureLocale().toString(value, 'f',
                                   value == std::round(value) ? 0 : decimalsFor(std::abs(value), 3));
}

QString formatPercent(double share)
{
    const double percent = 100 * share;
    const int decimals = share >= 1 ? 0 : std::max(decimalsFor(percent, 3), decimalsFor(100 - percent, 1));
    return figureLocale().toString(percent, 'f', decimals) + QStringLiteral("\u00A0%");
}

QString formatPercent(Count part, Count total)
{
    return formatPercent(total == 0 ? 0 : static_cast<double>(part) / static_cast<double>(total));
}

QString formatOneIn(Count part, Count total)
{
    if (part == 0)
        return QStringLiteral("–");
    return Text::tr("1 in %1").arg(formatNumber(static_cast<double>(total) / static_cast<double>(part)));
}

QString fractionOf(Count part, Count total)
{
    const Count divisor = std::max<Count>(std::gcd(part, total), 1);
    return QStringLiteral("%1/%2").arg(part / divisor).arg(total / divisor);
}

} // namespace handlab
