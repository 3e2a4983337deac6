#include "reports/Caption.h"

#include "counting/Chance.h"
#include "counting/Figures.h"

namespace handlab {

namespace {

const QRegularExpression& captionFigure()
{
    static const QRegularExpression figure(R"(\{\{(count|percent|fraction|odds): (.+?)(?: if (.+?))?\}\})");
    return figure;
}

} // namespace

QString withoutFigures(QString caption)
{
    return caption.replace(captionFigure(), "…");
}

QString fillInFigures(const QString& caption, const LazyRules& rules, const Situation& situation)
{
    const Scope scope = rules.ruleSet().questionScope();
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : captionFigure().globalMatch(caption)) {
        const auto asked = Condition::parse(match.captured(2), scope);
        const auto given = match.hasCaptured(3) ? Condition::parse(match.captured(3), scope) : Condition();
        if (!asked || !given || check(rules.deck(), situation))
            continue;
        const Chance chance = countChance(*rules.compiled(), situation, *asked, *given);
        const QHash<QString, QString> forms{{"count", formatCount(chance.count)},
                                            {"percent", formatPercent(chance.count, chance.total)},
                                            {"fraction", fractionOf(chance.count, chance.total)},
                                            {"odds", formatOneIn(chance.count, chance.total)}};
        text += caption.mid(copied, match.capturedStart() - copied) + forms[match.captured(1)];
        copied = match.capturedEnd();
    }
    return text + caption.mid(copied);
}

} // namespace handlab
