import sys

ORDER = "23456789TJQKA"


def classify(line):
    cards = line.split()
    values = [ORDER.index(card[0]) + 2 for card in cards]
    values.sort()
    suits = [card[1] for card in cards]
    counts = {}
    for value in values:
        counts[value] = counts.get(value, 0) + 1
    groups = sorted(counts.values(), reverse=True)
    flush = all(suits[i] == suits[0] for i in range(1, 5))
    straight = len(counts) == 5 and values[4] - values[0] == 4
    straight = straight or values == [2, 3, 4, 5, 14]
    if straight and flush:
        return "Straight flush"
    if groups[0] == 4:
        return "Four of a kind"
    if groups == [3, 2]:
        return "Full house"
    if flush:
        return "Flush"
    if straight:
        return "Straight"
    if groups[0] == 3:
        return "Three of a kind"
    if groups[:2] == [2, 2]:
        return "Two pairs"
    if groups[0] == 2:
        return "One pair"
    return "High card"


for line in sys.stdin:
    print(classify(line))
