#pragma once

#include "qml/views/ConditionModel.h"
#include "qml/views/RowModel.h"
#include "teaching/code/Listings.h"

namespace handlab {

/// A line of a program.
struct ListingItem {
    Q_GADGET
    QML_VALUE_TYPE(listingItem)
    QML_FIELD(QString, text) = {};
    QML_FIELD(QList<handlab::TokenItem>, tokens) = {};
    QML_FIELD(bool, current) = false;
    QML_FIELD(bool, struck) = false;

    bool operator==(const ListingItem&) const = default;
};

/// A line of Python or C++, in pieces that are coloured by what they are.
QList<TokenItem> colouredCode(const QString& line);

/// A program that can be shown, copied and saved.
class ProgramModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a page's model")
    Q_PROPERTY(handlab::RowModel* lines READ lines CONSTANT)
    /// The first line that is current, or less than 0.
    Q_PROPERTY(int current MEMBER m_current NOTIFY changed)
    Q_PROPERTY(int longestLine MEMBER m_longestLine NOTIFY changed)
    /// Why it cannot be copied or saved; empty if it can.
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)
    /// For a file dialog.
    Q_PROPERTY(QString filter READ filter NOTIFY changed)

public:
    using QObject::QObject;

    /// The lines with one of the `struck` tags are shown, but are no part of its text.
    void set(const Listing& listing, CodeLanguage::Id language, const QString& currentTag = {},
             const QStringList& struck = {});

    Rows<ListingItem>* lines() { return &m_lines; }
    int current() const { return m_current; }
    QString refusal() const { return m_refusal; }
    QString filter() const { return m_language == CodeLanguage::Python ? "Python (*.py)" : "C++ (*.cpp)"; }
    Q_INVOKABLE QString text() const;
    /// Returns what to tell the user.
    Q_INVOKABLE QString save(const QString& path) const;

signals:
    void changed();

private:
    CodeLanguage::Id m_language = CodeLanguage::Python;
    QString m_refusal;
    int m_current = -1;
    int m_longestLine = 1;
    Rows<ListingItem> m_lines{this};
};

} // namespace handlab
