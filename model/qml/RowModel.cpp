#include "qml/RowModel.h"

namespace handlab {

void RowModel::set(const Rows& rows)
{
    if (rows == m_rows)
        return;
    const auto size = static_cast<int>(rows.size());
    if (size < count()) {
        beginRemoveRows({}, size, count() - 1);
        m_rows.resize(size);
        endRemoveRows();
    }
    for (int row = 0; row < count(); ++row)
        if (m_rows[row] != rows[row]) {
            m_rows[row] = rows[row];
            emit dataChanged(index(row), index(row));
        }
    if (size > count()) {
        beginInsertRows({}, count(), size - 1);
        m_rows = rows;
        endInsertRows();
    }
    emit changed();
}

} // namespace handlab
