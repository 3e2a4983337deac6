#pragma once

#include "io/notation/Labels.h"
#include "teaching/homework/TestHands.h"

namespace handlab {

/// Takes a hand out of a line that repeats it. Where it has suits, its cards may be apart and in any order.
QString withoutEcho(QString line, const QString& hand);

/// Finds the label in a line that a program printed, after its prompt or its count of the hands.
class LabelFinder {
public:
    /// The rule set must outlive this.
    explicit LabelFinder(const RuleSet& ruleSet) : m_labels(ruleSet) {}

    /// Whatever stands before the answer to a plain hand is a prompt, even with no colon.
    void learnPrompt(const QStringList& lines, const TestHand& test);
    /// Whether the answers to the first two hands are numbered. If so, the prompt is forgotten.
    bool learnNumbering(const QString& first, const QString& second);

    std::optional<QString> labelIn(const QString& line);
    QString afterPrompt(const QString& line) const;
    Claim claimOf(const QString& label) { return m_labels.claimOf(label); }

private:
    bool isLabel(const QString& text) { return m_labels.isName(text) || m_labels.ruleSet().find(text); }
    QString afterNumber(const QString& line) const;

    Labels m_labels;
    QString m_prompt;
    bool m_isNumbered = false;
};

} // namespace handlab
