#pragma once

#include "qml/Document.h"
#include "qml/HandModel.h"

namespace handlab {

/// Edits the rule set in use. The draft may be broken; the last good version of it stays in use.
///
/// The document is the user's one rule set of their own. While another is in use, that one is shown, and the
/// first edit makes a copy of it the document.
class RulesModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(handlab::Document* document READ document CONSTANT)
    Q_PROPERTY(bool editsDocument READ editsDocument NOTIFY changed)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    /// `dice`, `suits` and `jokers` as numbers; `ranks` a list, each with `symbol`, `text`, `present` and
    /// `wild`.
    Q_PROPERTY(QVariantMap deck READ deck NOTIFY changed)

public:
    RulesModel(HandModel& hand, Settings& settings);

    Document* document() { return &m_document; }
    bool editsDocument() const
    {
        return !m_document.content().isEmpty() && m_hand.ruleSet().source == m_lastGood;
    }
    /// What the page shows.
    QJsonObject draft() const { return editsDocument() ? m_document.content() : m_hand.ruleSet().source; }
    /// Why the draft is not in use, if it is not.
    Problem fault() const { return editsDocument() ? m_fault : Problem(); }
    QString name() const;
    void setName(const QString& name);
    QVariantMap deck() const;

    Q_INVOKABLE void addRule();
    Q_INVOKABLE void removeRule(int index);
    Q_INVOKABLE void moveRule(int from, int to);
    /// `key` is "name" or "when".
    Q_INVOKABLE void setText(int index, const QString& key, const QString& text);
    Q_INVOKABLE void switchRule(int index, bool on);
    /// Puts the rules that are switched on in this order; the others keep their places.
    void reorder(const std::vector<int>& order);

    /// `key` is "suits", "jokers" or "dice"; no dice is cards.
    Q_INVOKABLE void setDeckNumber(const QString& key, int number);
    /// `key` is "ranks" or "wild".
    Q_INVOKABLE void toggleRank(const QString& key, const QString& symbol);

    Q_INVOKABLE void createNew();
    /// Makes what is shown the document, so that it can be saved. Then emits `adopted`.
    Q_INVOKABLE void adopt();
    Problem open(const QString& path, const std::function<void()>& opened);
    /// Puts the document in use again.
    void useDocument();

signals:
    void changed();
    void adopted();
    void ruleAdded(int index);
    void told(const QString& message);

private:
    void withDocument(const std::function<void()>& action);
    void editRules(const std::function<void(QJsonArray&)>& change, int run = 0);
    void editDeck(const std::function<void(QJsonObject&)>& change);

    HandModel& m_hand;
    Document m_document;
    QJsonObject m_lastGood;
    Problem m_fault;
};

} // namespace handlab
