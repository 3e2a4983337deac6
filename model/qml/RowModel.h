#pragma once

#include <QAbstractListModel>
#include <QQmlEngine>

namespace handlab {

using Rows = QList<QVariantMap>;

inline QVariantList listOf(const Rows& rows)
{
    return {rows.begin(), rows.end()};
}

/// A list for a view, each row ready to show in the role `row`. Setting it anew touches only the rows that
/// differ, so delegates live on, and with them focus and motion.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a page's model")
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// All rows at once, for a menu.
    Q_PROPERTY(QVariantList list READ list NOTIFY changed)

public:
    using QAbstractListModel::QAbstractListModel;

    void set(const Rows& rows);
    const Rows& rows() const { return m_rows; }
    int count() const { return static_cast<int>(m_rows.size()); }
    QVariantList list() const { return listOf(m_rows); }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int /*role*/) const override { return m_rows.value(index.row()); }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

signals:
    void changed();

private:
    Rows m_rows;
};

} // namespace handlab
