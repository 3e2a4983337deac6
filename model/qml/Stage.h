#pragma once

#include <QQmlEngine>

namespace handlab {

/// What the audience sees: the page, presenter mode, and which answers are covered.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(QString page MEMBER page NOTIFY pageChanged)
    /// Each page's name as `value`, and its title as `text`.
    Q_PROPERTY(QVariantList pages READ pages NOTIFY languageChanged)
    Q_PROPERTY(bool presenting MEMBER presenting NOTIFY presentingChanged)
    Q_PROPERTY(QStringList covered MEMBER covered NOTIFY coveredChanged)
    Q_PROPERTY(QString message MEMBER message NOTIFY messageChanged)

public:
    /// In the order in which a class uncovers them.
    static QStringList covers() { return {"frequency", "histogram", "category", "chances"}; }

    static QVariantList pages();
    void show(const QString& name) { setProperty("page", name); }
    /// A line of news that belongs to no one control.
    Q_INVOKABLE void say(const QString& text);

    bool isCovered(const QString& part) const { return covered.contains(part); }
    Q_INVOKABLE void toggleCover(const QString& part);
    /// Covers everything, or uncovers everything if anything is covered.
    Q_INVOKABLE void toggleAllCovers();
    /// Uncovers the first covered one of these parts. False if there was none.
    bool revealNext(const QStringList& parts);
    Q_INVOKABLE void uncover(const QString& part) { revealNext({part}); }
    /// Takes back the last revealNext.
    bool coverAgain();

    QString page = "build";
    bool presenting = false;
    QStringList covered;
    QString message;

    void setCovered(const QStringList& parts);

signals:
    /// A sheet of the window is to open, such as "Help".
    void sheetWanted(const QString& name);
    void languageChanged();
    void pageChanged();
    void presentingChanged();
    void coveredChanged();
    void messageChanged();

private:
    QStringList m_revealed;
};

} // namespace handlab
