#pragma once

#include "cards/Hand.h"

#include <QString>
#include <QVarLengthArray>

namespace handlab {

/// What one column says of a hand.
struct RowLabel {
    static constexpr int beside = -1; ///< The column of a label that stands beside the cards, in none.

    int column = beside;
    QString text; ///< Empty where it is unanswered.
};

struct HandRow {
    qint64 line = 0;
    Hand hand;
    QVarLengthArray<RowLabel, 2> labels = {};
    QString note = {}; ///< What was ignored, such as a student's name.

    void addNote(QStringView text)
    {
        if (!text.isEmpty())
            note.append(QStringView(note.isEmpty() ? u"" : u", ")).append(text);
    }
};

using HandRows = QVarLengthArray<HandRow, 1>;

} // namespace handlab
