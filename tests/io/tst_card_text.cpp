#include "support/Support.h"

using namespace handlab;
using namespace handlab::test;

class CardTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryCase()
    {
        const QList<QStringList> cases = readCases("hands.tsv");
        QCOMPARE(cases.size(), 31);
        for (QStringList row : cases) {
            const auto hand = parseHand(row[0].replace("\\n", "\n"), {});
            QCOMPARE(hand ? textOf(*hand) : "error", row[1]);
            QCOMPARE(hand ? categoryOf(builtIn("standard"), row[1]) : hand.error().message, row[2]);
        }
    }

    void readsEveryCardInEverySpelling()
    {
        for (const Card card : Deck().cards()) {
            const QString rank = labelOf(card.rank());
            const QString suit = textOf(card).right(1);
            const QChar glyph = glyphOf(card.suit());
            const QString slot = QString::number(card.rank().slot());
            for (const QString& text :
                 QStringList{textOf(card), textOf(card).toUpper(), rank + glyph, glyph + rank, suit + rank,
                             slot + suit, rank + " " + suit, nameOf(card), nameOf(card).toUpper(),
                             nameOf(card).replace(' ', '_'), nameOf(card).remove(' '),
                             "['" + textOf(card) + "']", slot + "\r\n" + u"abdc"[indexOf(card.suit())]}) {
                const auto hand = parseHand(text, {});
                QVERIFY2(hand && *hand == Hand().with(card), qPrintable(text));
            }
        }
    }

    void readsMixedForms()
    {
        const QList<std::pair<QString, QString>> cases{{"As and Kd\u00A0and 2c", "As Kd 2c"},
                                                       {"1 5 3 1 3 a a b c d", "As 5s 3h Ac 3d"},
                                                       {"1,5,3 / AAB", "As 5s 3h"},
                                                       {"10 J Q K A\ns s h d c", "Ts Js Qh Kd Ac"},
                                                       {"As/Kd/2c", "As Kd 2c"},
                                                       {"s10h10", "Ts Th"},
                                                       {"A,s,K,d", "As Kd"},
                                                       {"As\nKd", "As Kd"},
                                                       {"3d 2c", "3d 2c"},
                                                       {"", ""}};
        for (const auto& [text, expected] : cases)
            QCOMPARE(textOf(cards(text)), expected);
    }

    void marksWhereItIsWrong()
    {
        const Error error = parseHand(u"As Kx Qd", {}).error();
        QCOMPARE(error.position, 3);
        QCOMPARE(error.length, 2);
        QCOMPARE(parseHand(u"As banana", {}).error().message, "banana is not a card");
        QCOMPARE(parseHand(u"As K d7", {}).error().message, "K has no suit");
        QCOMPARE(parseHand(u"99999999999999999999s", {}).error().message,
                 "99999999999999999999 is not a rank");
        QCOMPARE(parseHand(QString(5000, ' '), {}).error().message, "over the limit of 4 KiB per line");
        QVERIFY(parseHand(u"As ?", {}).error().message.contains("only equity"));
    }

    void followsTheDeck()
    {
        const Deck dice = Deck::dice(6);
        QCOMPARE(textOf(cards("33555", dice)), "3 3 5 5 5");
        QCOMPARE(textOf(cards("⚀ 6", dice)), "1 6");
        QCOMPARE(parseHand(u"3 7", dice).error().message, "7 is not a face of these dice");
        QCOMPARE(parseHand(u"3s", dice).error().message, "3s is not a face of these dice");
        QCOMPARE(parseHand(u"5s", builtIn("short-deck").deck).error().message, "5s is not in this deck");
        QCOMPARE(parseHand(u"joker 🃏", builtIn("joker").deck).error().message,
                 "this deck has no more jokers");
        QCOMPARE(parseHand(u"joker joker", Deck(Deck::allRanks, 4, 2, 0))->size(), 2);
    }
};

HANDLAB_TEST(CardTextTest)
#include "tst_card_text.moc"
