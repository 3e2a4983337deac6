#include "cards/Names.h"
#include "language/BoundedPattern.h"
#include "language/Tokens.h"
#include "language/Vocabulary.h"

namespace handlab {

/// Recursive descent, loosest operator first. A fault is thrown as an Error and caught in Condition::parse.
class ConditionParser {
public:
    ConditionParser(const QString& text, const Scope& scope) : m_scope(scope), m_tokens(tokenize(text))
    {
        m_condition.m_text = text;
        m_condition.m_nodes.clear();
    }

    Condition parse()
    {
        if (peek().kind == Token::End)
            fail(peek(), Text::tr("the condition is empty"));
        disjunction();
        if (peek().text == "=")
            fail(peek(), Text::tr("write == to compare"));
        if (peek().kind != Token::End)
            fail(
                peek(),
                Text::tr("unexpected `%1`; an operator such as `and` or `==` is missing").arg(typed(peek())));
        return m_condition;
    }

private:
    using Operators = QList<std::pair<QString, Operation>>;
    using Level = int (ConditionParser::*)();
    static constexpr double maxMagnitude = 1e18;

    [[noreturn]] static void fail(const Token& token, const QString& message)
    {
        throw Error{message, token.position, token.length};
    }

    const Token& peek() const { return m_tokens[m_next]; }
    const Token& take() { return peek().kind == Token::End ? peek() : m_tokens[m_next++]; }
    QString typed(const Token& token) const { return m_condition.m_text.mid(token.position, token.length); }
    bool isAt(const QString& text) const
    {
        return (peek().kind == Token::Word || peek().kind == Token::Symbol) && peek().text == text;
    }
    void expect(const QString& symbol, const QString& message)
    {
        if (!isAt(symbol))
            fail(peek(), message);
        take();
    }
    std::optional<Operation> operatorAhead(const Operators& operators) const
    {
        for (const auto& [text, operation] : operators)
            if (isAt(text))
                return operation;
        return {};
    }

    /// Keeps a bound on each node's magnitude, so that evaluation needs no overflow check.
    int add(const Condition::Node& node, const Token& token)
    {
        double bound =
            node.operation == Operation::Number ? static_cast<double>(node.argument) : Hand::capacity;
        if (node.operation == Operation::Multiply)
            bound = m_bounds[node.left] * m_bounds[node.right];
        else if (node.operation == Operation::Add || node.operation == Operation::Subtract)
            bound = m_bounds[node.left] + m_bounds[node.right];
        if (bound > maxMagnitude)
            fail(token, Text::tr("this could pass the limit of 10^18 for numbers"));
        m_bounds.push_back(bound);
        m_condition.m_nodes.push_back(node);
        m_condition.m_used |= 1U << static_cast<int>(node.operation);
        return static_cast<int>(m_bounds.size()) - 1;
    }

    int chain(const Operators& operators, Level operand)
    {
        int left = (this->*operand)();
        while (const auto operation = operatorAhead(operators)) {
            const Token& token = take();
            left = add({*operation, 0, left, (this->*operand)()}, token);
        }
        return left;
    }
    int nested(const Token& token, Level inner)
    {
        if (++m_depth > Condition::maxNesting)
            fail(token, Text::tr("past the limit of %1 levels of nesting").arg(Condition::maxNesting));
        const int node = (this->*inner)();
        --m_depth;
        return node;
    }

    int disjunction()
    {
        return chain({{"or", Operation::Or}, {"||", Operation::Or}}, &ConditionParser::conjunction);
    }
    int conjunction()
    {
        return chain({{"and", Operation::And}, {"&&", Operation::And}}, &ConditionParser::negation);
    }
    int negation()
    {
        if (!isAt("not") && !isAt("!"))
            return comparison();
        const Token& token = take();
        return add({Operation::Not, 0, nested(token, &ConditionParser::negation)}, token);
    }
    int comparison()
    {
        static const Operators comparisons{{"==", Operation::Equal},  {"!=", Operation::NotEqual},
                                           {"<", Operation::Less},    {"<=", Operation::LessOrEqual},
                                           {">", Operation::Greater}, {">=", Operation::GreaterOrEqual}};
        const int left = sum();
        const auto operation = operatorAhead(comparisons);
        if (!operation)
            return left;
        const Token& token = take();
        const int right = sum();
        if (operatorAhead(comparisons))
            fail(peek(), Text::tr("comparisons do not chain; write `1 < ranks and ranks < 4`"));
        return add({*operation, 0, left, right}, token);
    }
    int sum()
    {
        return chain({{"+", Operation::Add}, {"-", Operation::Subtract}}, &ConditionParser::product);
    }
    int product() { return chain({{"*", Operation::Multiply}}, &ConditionParser::primary); }

    int primary()
    {
        const bool bracket = isAt("(");
        const bool keyword = isAt("and") || isAt("or") || isAt("not");
        const Token& token = take();
        if (bracket) {
            const int inner = nested(token, &ConditionParser::disjunction);
            if (peek().text == "=")
                fail(peek(), Text::tr("write == to compare"));
            expect(")", Text::tr("a `)` is missing"));
            return inner;
        }
        if (token.kind == Token::Number)
            return add({Operation::Number, number(token)}, token);
        if (token.kind == Token::Word && !keyword)
            return term(token);
        if (token.kind == Token::End)
            fail(token, Text::tr("the condition ends where a term or a number is due"));
        fail(token, Text::tr("unexpected `%1` where a term or a number is due").arg(typed(token)));
    }

    static std::int64_t number(const Token& token)
    {
        bool fits = false;
        const qint64 value = token.text.toLongLong(&fits);
        if (!fits)
            fail(token, Text::tr("this could pass the limit of 10^18 for numbers"));
        return value;
    }

    int term(const Token& word)
    {
        const auto found = std::ranges::find(m_terms, word.text, &Term::name);
        if (found == m_terms.end())
            failUnknown(word);
        if (found->needsSuits() && m_scope.deck.isDice())
            fail(word, Text::tr("dice have no suits, so `%1` cannot be used").arg(word.text));
        if (found->forQuestionsOnly() && !m_scope.findCategory)
            fail(word, Text::tr("`%1` is for questions only, not for rules").arg(word.text));

        Condition::Node node{found->operation};
        const bool indexed = found->example.contains('[');
        if (indexed || found->example.contains('(')) {
            const QString usage = Text::tr("write it like `%1`").arg(found->example);
            const bool hasLargest = std::ranges::count(m_terms, "max_" + word.text, &Term::name) > 0;
            expect(indexed ? "[" : "(",
                   hasLargest ? Text::tr("%1, or `max_%2` for the largest").arg(usage, word.text) : usage);
            const Token& inside = take();
            if (inside.kind == Token::Unclosed)
                fail(inside, Text::tr("the closing quote is missing"));
            if (inside.kind == Token::End || inside.text == "]" || (!indexed && inside.kind != Token::Quoted))
                fail(inside, usage);
            node.argument = argument(found->operation, inside);
            expect(indexed ? "]" : ")", usage);
        }
        const Token& last = m_tokens[m_next - 1];
        node.position = word.position;
        node.length = last.position + last.length - word.position;
        return add(node, word);
    }

    [[noreturn]] void failUnknown(const Token& word) const
    {
        QStringList names;
        for (const Term& term : m_terms)
            names << term.name;
        QString hint = termMeantBy(word.text, m_scope);
        if (hint.isEmpty())
            hint = closestWord(word.text, names);
        fail(word, hint.isEmpty() ? Text::tr("unknown term `%1`").arg(typed(word))
                                  : Text::tr("unknown term `%1`; did you mean `%2`?").arg(typed(word), hint));
    }

    std::int64_t argument(Operation operation, const Token& token)
    {
        switch (operation) {
        case Operation::Frequency: return rank(token).height();
        case Operation::Suit: return suit(token);
        case Operation::Matches: return pattern(token);
        case Operation::Histogram:
            if (token.kind != Token::Number)
                fail(token, Text::tr("write it like `%1`").arg("histogram[2]"));
            return std::min<std::int64_t>(number(token), Hand::capacity + 1);
        default:
            if (const Category category = m_scope.findCategory(token.text))
                return *category;
            fail(token, Text::tr("this rule set has no category “%1”").arg(token.text));
        }
    }

    Rank rank(const Token& token) const
    {
        const QString text = token.text.toUpper();
        const bool dice = m_scope.deck.isDice();
        for (int height = dice ? 0 : 2; height < (dice ? Deck::maxFaces : Rank::heights); ++height) {
            const Rank rank(height);
            if (text == symbolOf(rank) || text == QString::number(height) ||
                text == QString::number(rank.slot()))
                return rank;
        }
        fail(token,
             (dice ? Text::tr("%1 is no face of these dice") : Text::tr("%1 is no rank")).arg(typed(token)));
    }

    int suit(const Token& token) const
    {
        const QStringList names = suitWords();
        const QString text = token.text.toLower();
        for (int i = 0; i < names.size(); ++i)
            if (text == names[i] || text == names[i].chopped(1) || text == names[i].left(1) ||
                text == glyphOf(allSuits[i]))
                return i;
        fail(token, Text::tr("%1 is no suit; write spades, hearts, diamonds or clubs").arg(typed(token)));
    }

    std::int64_t pattern(const Token& token)
    {
        const auto expression = boundedPattern(token.text);
        if (!expression)
            throw Error{expression.error().message, token.position + 1 + expression.error().position, 1};
        for (const char* sample : {"AAAAAAA", "AKQJT98", "8765432", "5544332", "2222222"})
            if (!expression->match(sample).isValid())
                fail(token, Text::tr("this pattern backtracks without end"));
        m_condition.m_patterns.push_back(*expression);
        return std::ssize(m_condition.m_patterns) - 1;
    }

    const Scope& m_scope;
    const QList<Token> m_tokens;
    const QList<Term> m_terms = allTerms();
    int m_next = 0;
    int m_depth = 0;
    Condition m_condition;
    std::vector<double> m_bounds;
};

Result<Condition> Condition::parse(const QString& text, const Scope& scope)
{
    if (text.size() > maxLength)
        return Error{Text::tr("past the limit of 1,000 characters a condition"), maxLength, 1};
    try {
        return ConditionParser(text, scope).parse();
    } catch (const Error& error) {
        return error;
    }
}

} // namespace handlab
