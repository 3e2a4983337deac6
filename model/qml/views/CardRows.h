#pragma once

#include "qml/views/RowModel.h"
#include "rules/Evaluation.h"

namespace handlab {

/// A card that lies on the table.
struct CardItem {
    Q_GADGET
    QML_VALUE_TYPE(cardItem)
    QML_FIELD(int, code) = -1; ///< Card::code(), or less than 0 for an empty slot.
    QML_FIELD(QString, name) = {};
    QML_FIELD(bool, isDie) = false;
    QML_FIELD(int, position) = -1;
    QML_FIELD(QString, label) = {};
    QML_FIELD(int, suit) = -1;
    QML_FIELD(bool, maker) = false;
    QML_FIELD(bool, faded) = false;
    QML_FIELD(bool, lit) = false;
    QML_FIELD(int, tone) = -1;       ///< Cards of one tone belong together.
    QML_FIELD(QString, remark) = {}; ///< For a screen reader.
    QML_FIELD(QString, note) = {};   ///< What a wild card stands for.

    bool operator==(const CardItem&) const = default;
};

/// A card of the picker.
struct PickerItem {
    Q_GADGET
    QML_VALUE_TYPE(pickerItem)
    QML_FIELD(int, code) = -1; ///< Less than 0 where the grid has no card.
    QML_FIELD(QString, name) = {};
    QML_FIELD(bool, isDie) = false;
    QML_FIELD(bool, wild) = false;
    QML_FIELD(int, held) = 0;
    QML_FIELD(int, tone) = -1; ///< Of the group with which it makes the category.
    QML_FIELD(QString, mark) = {};
    QML_FIELD(bool, dead) = false;
    QML_FIELD(bool, lit) = false;
    QML_FIELD(QString, badge) = {};
    QML_FIELD(int, badgeTone) = 0;
    QML_FIELD(QString, hint) = {};

    bool operator==(const PickerItem&) const = default;
};

using CardItems = QList<CardItem>;

/// The cards of a hand in the order picked, the makers marked and those that do not play faded.
CardItems cardRows(const Evaluation& evaluation, bool markMakers = true);
CardItems plainCardRows(std::span<const Card> hand);
/// With empty slots up to that size.
CardItems padded(CardItems cards, int size);

/// The picker's grid, a suit a row and a rank a column, with one more column where the deck has wild cards.
int pickerColumns(const Deck& deck);
QList<PickerItem> pickerRows(const Deck& deck, const std::function<void(Card, PickerItem&)>& decorate);

} // namespace handlab
