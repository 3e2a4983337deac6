import re


def ranks(hand):
    return "".join(sorted(card[0] for card in hand.split()))


def first_group(pattern, hand):
    match = re.search(pattern, ranks(hand))
    return match and match.group(1)


def is_four_of_kind(hand):
    return first_group(r"(.)\1{3}", hand)


def is_full_house(hand):
    return len(set(ranks(hand))) == 2


def is_three_of_kind(hand):
    return first_group(r"(.)\1\1", hand)


def is_two_pairs(hand):
    return re.search(r"(.)\1.?(.)\2", ranks(hand))


def is_pair(hand):
    return first_group(r"(.)\1", hand)
