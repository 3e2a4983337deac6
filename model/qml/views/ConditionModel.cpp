#include "qml/views/ConditionModel.h"

#include "language/Tokens.h"
#include "language/Vocabulary.h"

namespace handlab {

QList<TokenItem> ConditionModel::tokens() const
{
    enum Tone { Plain = -1, Name, Keyword, Number, Quoted };
    const QList<Term> terms = allTerms();
    QList<TokenItem> list;
    for (const Token& token : tokenize(m_text.left(2 * Condition::maxLength))) {
        Tone tone = token.kind == Token::Number                                    ? Number
                    : token.kind == Token::Quoted || token.kind == Token::Unclosed ? Quoted
                                                                                   : Plain;
        if (token.kind == Token::Word && QStringList{"and", "or", "not"}.contains(token.text))
            tone = Keyword;
        else if (token.kind == Token::Word && std::ranges::count(terms, token.text, &Term::name) > 0)
            tone = Name;
        list << TokenItem{m_text.mid(token.position, token.length), token.position, tone};
    }
    return list;
}

QList<Completion> ConditionModel::completions() const
{
    QList<Completion> list;
    for (const Token& token : tokenize(m_text)) {
        if (token.kind != Token::Word || token.position + token.length != m_cursor ||
            m_text.left(token.position).endsWith('['))
            continue;
        for (const Term& term : allTerms()) {
            // Up to and with the bracket or quote that opens its argument.
            const QString insert = term.example.left(term.name.size() + (term.example.contains('"') ? 2 : 1));
            if (term.example == token.text)
                return {};
            if (term.name.startsWith(token.text) && (m_forQuestions || !term.forQuestionsOnly()))
                list << Completion{token.position, insert, term.example, term.meaning};
        }
    }
    return list;
}

QStringList ConditionModel::examples() const
{
    QStringList list;
    for (const Term& term : allTerms())
        if (m_forQuestions || !term.forQuestionsOnly())
            list << term.example;
    return list + QStringList{"== != < <= > >=", "+ - * ( )", "not, and, or"};
}

QStringList ConditionModel::meanings() const
{
    QStringList list;
    for (const Term& term : allTerms())
        if (m_forQuestions || !term.forQuestionsOnly())
            list << term.meaning;
    return list + QStringList{Text::tr("compare two numbers"), Text::tr("whole-number arithmetic"),
                              Text::tr("combine conditions")};
}

} // namespace handlab
