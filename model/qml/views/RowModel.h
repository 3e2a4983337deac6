#pragma once

#include "qml/views/ValueType.h"

#include <QAbstractListModel>

namespace handlab {

/// A list for a view. Each row is a value type in the role `row`, which a delegate declares with its type.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a page's model")
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    using QAbstractListModel::QAbstractListModel;

    virtual int count() const = 0;
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

signals:
    void changed();
};

template <class Row>
class Rows : public RowModel {
public:
    explicit Rows(QObject* owner) : RowModel(owner) {}

    const QList<Row>& rows() const { return m_rows; }
    int count() const override { return static_cast<int>(m_rows.size()); }
    QVariant data(const QModelIndex& index, int /*role*/) const override
    {
        return QVariant::fromValue(m_rows.value(index.row()));
    }

    /// Touches only the rows that differ, so delegates live on, and with them focus and motion.
    void set(const QList<Row>& rows)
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

private:
    QList<Row> m_rows;
};

} // namespace handlab
