#include "teaching/homework/Handout.h"

#include "io/notation/ExerciseNotation.h"
#include "io/text/Grid.h"
#include "teaching/code/Programs.h"

namespace handlab {
namespace {

QString notationWords(const Deck& deck, Notation::Id notation)
{
    if (deck.isDice())
        return Text::tr("A roll is a line of five faces, separated by spaces.");
    if (notation == Notation::TwoLine)
        return Text::tr("A hand is two lines: five ranks from 1 (ace) to 13 (king), and then their five "
                        "suits as the letters a, b, c and d.");
    const bool writesTen = notation == Notation::Ten || notation == Notation::Glyphs;
    return Text::tr("A hand is a line of five cards, separated by spaces. A card is its rank (%1) and then "
                    "its suit (%2).")
        .arg(writesTen ? "2–10, J, Q, K, A" : "2–9, T, J, Q, K, A",
             notation == Notation::Compact  ? "s, h, d, c"
             : notation == Notation::Glyphs ? "♠, ♥, ♦, ♣"
                                            : "S, H, D, C");
}

} // namespace

QString inputOf(const std::vector<TestHand>& tests, const JudgeOptions& options)
{
    QString text;
    for (const TestHand& test : tests)
        text += writtenIn(options.notation, options.sorted ? test.hand.sorted() : test.hand) + '\n';
    return text;
}

QString statementOf(const CompiledRules& rules, const JudgeOptions& options)
{
    const RuleSet& ruleSet = rules.ruleSet();
    const std::vector<TestHand> tests = TestHands(rules, 2).some(TestHands::usualCount);
    Grid table{{{Text::tr("Category"), Text::tr("Condition"), Text::tr("Example")}}, 3};
    std::vector<TestHand> examples;
    QString answers;
    QStringList terms;
    for (int row = 0; row < ruleSet.rowCount(); ++row) {
        const Category category = ruleSet.categoryAt(row);
        const auto example = std::ranges::find(tests, category, &TestHand::category);
        if (example == tests.end())
            continue;
        examples.push_back(*example);
        answers += printable(ruleSet.nameOf(category)) + '\n';
        table.rows << QStringList{ruleSet.nameOf(category), category ? ruleSet.rules[row].when.text() : "–",
                                  inputOf({*example}, options).trimmed().replace('\n', " / ")};
        for (const Quantity::Node& node :
             category ? ruleSet.rules[row].when.nodes() : std::vector<Quantity::Node>())
            if (node.term != nullptr)
                terms << QString("- `%1`: %2").arg(node.term->example, node.term->meaning());
    }
    terms.removeDuplicates();
    const bool hasLowAce =
        !ruleSet.deck.isDice() && ruleSet.deck.has(Rank::ace()) &&
        std::ranges::any_of(ruleSet.rules, [](const Rule& rule) { return rule.when.testsRuns(); });
    QStringList parts{
        "# " + asMarkdownText(shownName(ruleSet.name)),
        options.functions
            ? Text::tr("Write the Python functions is_four_of_kind, is_full_house, is_three_of_kind, "
                       "is_two_pairs and is_pair. Each takes a hand as text, and returns the rank that makes "
                       "it so, or None. They are tried in that order.")
                  .replace('_', "\\_")
            : Text::tr("Write a program that reads hands from standard input until it ends, and prints the "
                       "category of each on a line of its own."),
        notationWords(ruleSet.deck, options.notation) + ' ' +
            (options.sorted ? Text::tr("They come from the highest down.")
                            : Text::tr("They come in any order.")),
        Text::tr("The category is the first of these whose condition holds.") +
            (hasLowAce ? ' ' + Text::tr("In a run the ace is high or low, but not both.") : QString()),
        table.toMarkdown().trimmed(),
        terms.join('\n')};
    if (!options.functions)
        parts << "## " + Text::tr("Example") << Text::tr("Input:")
              << "    " + inputOf(examples, options).trimmed().replace("\n", "\n    ") << Text::tr("Output:")
              << "    " + answers.trimmed().replace("\n", "\n    ");
    return parts.join("\n\n") + '\n';
}

QList<std::pair<QString, QString>> exerciseFiles(const CompiledRules& rules, const JudgeOptions& options,
                                                 CodeLanguage::Id language)
{
    const RuleSet& ruleSet = rules.ruleSet();
    const std::vector<TestHand> tests = TestHands(rules, 2).some(TestHands::usualCount);
    QString answers;
    for (const TestHand& test : tests)
        answers += printable(ruleSet.keyOf(test.category)) + '\n';
    QList<std::pair<QString, QString>> files{{"statement.md", statementOf(rules, options)},
                                             {"hands.txt", inputOf(tests, options)},
                                             {"answers.txt", answers}};
    language = options.functions ? CodeLanguage::Python : language;
    for (const bool starter : {true, false}) {
        const ProgramOptions wanted{language, options.notation, starter};
        const Listing program = options.functions ? patternProgram(ruleSet, wanted, PatternSet(true))
                                                  : countingProgram(ruleSet, wanted);
        if (!program.refusal)
            files << std::pair(QString(starter ? "starter" : "solution") +
                                   (language == CodeLanguage::Python ? ".py" : ".cpp"),
                               program.text());
    }
    return files;
}

} // namespace handlab
