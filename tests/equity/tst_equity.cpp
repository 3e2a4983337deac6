#include "equity/Equity.h"
#include "io/notation/DealText.h"
#include "rules/Showdown.h"
#include "support/Support.h"
#include <QJsonArray>
#include <QJsonDocument>

using namespace handlab;
using namespace handlab::test;

namespace {

OpenDeal dealOf(const QString& hands, const QString& board = {})
{
    OpenDeal deal{{}, cards(board)};
    const auto typed = DealReader({}, false, true).readLine(hands);
    for (const TypedCards& hand : *typed)
        deal.players.push_back({Hand(hand.cards), hand.unknown});
    return deal;
}

Equity equityOf(const QString& hands, const QString& board = {})
{
    static const CompiledRules rules(builtIn("standard"));
    return countEquity(rules, dealOf(hands, board));
}

QString figures(const Equity& equity, int players)
{
    QString text = QString::number(equity.total());
    for (int player = 0; player < players; ++player)
        text += QString(" %1/%2").arg(equity.wins(player)).arg(equity.ties(player));
    return text;
}

/// At most one player has unknown cards.
Equity byBruteForce(const RuleSet& ruleSet, const OpenDeal& deal)
{
    Equity equity;
    const auto open = std::ranges::max_element(deal.players, {}, &OpenDeal::Player::unknown);
    forEachHand(ruleSet.deck, {open->known.size() + open->unknown, open->known, deal.taken()},
                [&](const Hand& hole) {
                    std::vector<Hand> hands;
                    hands.reserve(deal.players.size());
                    for (const OpenDeal::Player& player : deal.players)
                        hands.push_back(&player == &*open ? hole : player.known);
                    forEachHand(ruleSet.deck, {5, deal.board, deal.taken() | CardSet::of(hole)},
                                [&](const Hand& board) {
                                    unsigned winners = 0;
                                    for (const int winner : Showdown(ruleSet, hands, board).winners)
                                        winners |= 1U << winner;
                                    ++equity.outcomes[winners];
                                });
                });
    return equity;
}

} // namespace

class EquityTest : public QObject {
    Q_OBJECT

private slots:
    void decidesEveryCase()
    {
        const QList<QStringList> cases = readCases("showdowns.tsv");
        QCOMPARE(cases.size(), 6);
        for (const QStringList& row : cases) {
            QStringList winners;
            for (const int winner :
                 Showdown(builtIn("standard"), {cards(row[0]), cards(row[1])}, cards(row[2])).winners)
                winners << QString::number(winner);
            QCOMPARE(winners.join(','), row[3]);
        }
    }

    void decidesTheExercismCases()
    {
        const QString path = dataPath("exercism/poker.json");
        REQUIRE_DATA(path);
        const QJsonArray cases = QJsonDocument::fromJson(readFile(path))["cases"].toArray();
        QCOMPARE(cases.size(), 39);
        for (const auto& each : cases) {
            const QStringList texts = each[u"input"]["hands"].toVariant().toStringList();
            std::vector<Hand> hands;
            for (const QString& text : texts)
                hands.push_back(cards(text));
            QStringList best;
            for (const int winner : Showdown(builtIn("standard"), hands).winners)
                best << texts[winner];
            QCOMPARE(best, each[u"expected"].toVariant().toStringList());
        }
    }

    void saysWhy()
    {
        const Showdown kicker(builtIn("standard"), {cards("Ah 7d"), cards("Kh 7c")}, cards("Qc Qd 8h 5s 2c"));
        QCOMPARE(kicker.reason, "Hand 1 wins: both have Pair, and the kicker decides, ace over king.");
        QCOMPARE(kicker.equalCards, std::vector({2, 2}));
        QCOMPARE(Showdown(builtIn("standard"), {cards("Ah 2c 3d 4s 5h"), cards("2d 3h 4c 5s 6d")}).reason,
                 "Hand 2 wins: both have Straight, and it is six over five, since in the lowest straight the "
                 "ace counts low.");
    }

    void comparisonIsAConsistentOrder()
    {
        QVERIFY(holdsForSeeds(500, [](Random& random) {
            const RuleSet& ruleSet = builtIn(random.pick(builtInRuleSets()));
            std::vector<Hand> hands(3);
            std::ranges::generate(hands,
                                  [&] { return dealHand(ruleSet.deck, 3 + random.below(5), {}, random); });
            const auto holdsAgainst = [&](int one, int other) {
                return Showdown(ruleSet, {hands[one], hands[other]}).winners[0] == 0;
            };
            const std::vector<int> winners = Showdown(ruleSet, hands).winners;
            const bool consistent = (holdsAgainst(0, 1) || holdsAgainst(1, 0)) &&
                                    (!holdsAgainst(0, 1) || !holdsAgainst(1, 2) || holdsAgainst(0, 2)) &&
                                    (winners[0] == 0) == (holdsAgainst(0, 1) && holdsAgainst(0, 2));
            return consistent
                       ? QString()
                       : ruleSet.name + textOf(hands[0]) + '|' + textOf(hands[1]) + '|' + textOf(hands[2]);
        }));
    }

    void countsTheKnownEquities()
    {
        QCOMPARE(figures(equityOf("AsKs | QhQd"), 2), "1712304 787966/6732 917606/6732");
        QCOMPARE(figures(equityOf("AsKs | QhQd | JcTc"), 3), "1370754 550125/3132 561712/3132 255785/3132");
        QCOMPARE(figures(equityOf("AsKs | QhQd", "Qs7s2d"), 2), "990 253/0 737/0");
        QCOMPARE(figures(equityOf("AsKs | xx"), 2), "2097572400 1389004215/34610976 673957209/34610976");
        const Equity split = equityOf("AcKd | AdKc | JhTh", "Qs9h4c2d");
        QCOMPARE(figures(split, 3), "42 0/30 0/30 12/0");
        QCOMPARE(split.share(0), 5.0 / 14);
    }

    void equityEqualsBruteForce()
    {
        QVERIFY(holdsForSeeds(250, [](Random& random) {
            const bool poker = random.below(2) == 0;
            RuleSet ruleSet = poker ? builtIn("standard") : randomRuleSet(random, randomDeck(random));
            if (poker)
                ruleSet.deck = Deck(0x40FC, 2 + random.below(3), 0, 0);
            const Deck& deck = ruleSet.deck;
            OpenDeal deal;
            for (int players = 2 + random.below(2), unknown = random.below(3); players > 0;
                 --players, unknown = 0)
                deal.players.push_back({dealHand(deck, 2 - unknown, deal.taken(), random), unknown});
            random.shuffle(deal.players);
            deal.dead = CardSet::of(dealHand(deck, random.below(2), deal.taken(), random));
            const CompiledRules rules(ruleSet);
            while (!check(deck, deal) && deal.board.size() < 5 &&
                   countEquity(rules, deal, 30'000).total() > (deck.wildCount() > 0 ? 60 : 400))
                deal.board.add(dealHand(deck, 1, deal.taken(), random)[0]);
            if (check(deck, deal) ||
                countEquity(rules, deal).outcomes == byBruteForce(ruleSet, deal).outcomes)
                return QString();
            return toText(ruleSet, {5, deal.board, deal.taken()});
        }));
    }

    void severalUnknownHandsGiveAnEstimate()
    {
        const Equity equity =
            countEquity(CompiledRules(builtIn("standard")), dealOf("xx | xx | xx"), 1'000'000);
        QVERIFY(!equity.exact);
        QVERIFY(std::abs(equity.share(0) - 1.0 / 3) < 2 * equity.margin());
    }

    void readsADealInEachForm()
    {
        for (const char* line : {"8C TS KC 9H 4S | 7D 2S 5D 3S AC", "8C TS KC 9H 4S vs. 7D 2S 5D 3S AC",
                                 "8C TS KC 9H 4S\t7D 2S 5D 3S AC\t", "8C TS KC 9H 4S 7D 2S 5D 3S AC",
                                 "8C\tTS\tKC\t9H\t4S\t7D\t2S\t5D\t3S\tAC"}) {
            const auto hands = DealReader({}, false).readLine(line);
            QCOMPARE(hands->size(), 2U);
            QCOMPARE(textOf(hands->back().cards), "7d 2s 5d 3s Ac");
        }
        QCOMPARE(DealReader({}, false).readLine("As Kd | 2c As").error().toString(),
                 "column 12: As appears twice");
    }
};

HANDLAB_TEST(EquityTest)
#include "tst_equity.moc"
