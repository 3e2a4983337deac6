#include "io/DealText.h"

#include <QRegularExpression>

namespace handlab {

Result<TypedCards> DealReader::read(QStringView text, int limit)
{
    m_options.limit = limit;
    auto typed = parseCards(text, m_deck, m_options);
    if (typed)
        m_options.taken = m_options.taken | CardSet::of(typed->cards);
    return typed;
}

Result<std::vector<TypedCards>> DealReader::readLine(const QString& line, int limit)
{
    static const QRegularExpression separator(R"(\||\t|(?<![a-z])(vs\.?|versus)(?![a-z]))",
                                              QRegularExpression::CaseInsensitiveOption);
    std::vector<TypedCards> hands;
    const bool parted = line.trimmed().contains(separator);
    for (qsizetype start = 0; parted && start <= line.size();) {
        const QRegularExpressionMatch next = separator.match(line, start);
        const qsizetype end = next.hasMatch() ? next.capturedStart() : line.size();
        const auto hand = read(QStringView(line).sliced(start, end - start), limit);
        if (!hand)
            return Error{hand.error().message, hand.error().position + static_cast<int>(start),
                         hand.error().length};
        // Tabs may pad, but a bar always parts two hands.
        if (!hand->cards.isEmpty() || hand->unknown > 0 || !line.contains('\t'))
            hands.push_back(*hand);
        start = next.hasMatch() ? next.capturedEnd() : end + 1;
    }
    constexpr int twoHands = 2 * Hand::playing;
    const bool cardACell =
        std::ssize(hands) == twoHands &&
        std::ranges::all_of(hands, [](const TypedCards& hand) { return hand.cards.size() == 1; });
    if (parted && !cardACell)
        return hands;

    TypedCards all;
    for (const TypedCards& cell : hands)
        all.cards.append(cell.cards[0]);
    if (!parted) {
        const auto typed = read(line, limit < Hand::playing ? limit : twoHands);
        if (!typed)
            return typed.error();
        all = *typed;
    }
    if (all.cards.size() == twoHands)
        return std::vector<TypedCards>{{{all.cards.begin(), all.cards.begin() + Hand::playing}},
                                       {{all.cards.begin() + Hand::playing, all.cards.end()}}};
    if (all.cards.size() + all.unknown > limit)
        return Error{Text::tr(
            "part the hands with |, vs or a tab; only ten cards in a row are taken for two hands of five")};
    return std::vector{all};
}

} // namespace handlab
