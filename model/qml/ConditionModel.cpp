#include "qml/ConditionModel.h"

#include "rules/Tokens.h"
#include "rules/Vocabulary.h"

namespace handlab {

QVariantList ConditionModel::tokens(const QString& text)
{
    enum Tone { Plain = -1, Name, Keyword, Number, Quoted };
    const QList<Term> terms = allTerms();
    QVariantList list;
    for (const Token& token : tokenize(text.left(2 * Condition::maxLength))) {
        Tone tone = token.kind == Token::Number                                    ? Number
                    : token.kind == Token::Quoted || token.kind == Token::Unclosed ? Quoted
                                                                                   : Plain;
        if (token.kind == Token::Word && QStringList{"and", "or", "not"}.contains(token.text))
            tone = Keyword;
        else if (token.kind == Token::Word && std::ranges::count(terms, token.text, &Term::name) > 0)
            tone = Name;
        list << QVariantMap{
            {"text", text.mid(token.position, token.length)}, {"position", token.position}, {"tone", tone}};
    }
    return list;
}

QVariantList ConditionModel::completions(const QString& text, int cursor, bool forQuestions)
{
    QVariantList list;
    for (const Token& token : tokenize(text)) {
        if (token.kind != Token::Word || token.position + token.length != cursor ||
            text.left(token.position).endsWith('['))
            continue;
        for (const Term& term : allTerms()) {
            // Up to and with the bracket or quote that opens its argument.
            const QString insert = term.example.left(term.name.size() + (term.example.contains('"') ? 2 : 1));
            if (term.example == token.text)
                return {};
            if (term.name.startsWith(token.text) && (forQuestions || !term.forQuestionsOnly()))
                list << QVariantMap{{"start", token.position},
                                    {"insert", insert},
                                    {"example", term.example},
                                    {"meaning", term.meaning}};
        }
    }
    return list;
}

QVariantList ConditionModel::reference()
{
    QVariantList list;
    for (const Term& term : allTerms())
        if (!term.forQuestionsOnly())
            list << QStringList{term.example, term.meaning};
    list << QStringList{"== != < <= > >=", Text::tr("compare two numbers")}
         << QStringList{"+ - * ( )", Text::tr("whole-number arithmetic")}
         << QStringList{"not, and, or", Text::tr("combine conditions")};
    return list;
}

} // namespace handlab
