#pragma once

#include <QQmlEngine>
#include <QQuickWindow>

class QDialog;

namespace handlab {

/// What the window needs from the desktop around it: the clipboard and file dialogs.
class Desktop : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString version READ version CONSTANT)
    /// The parent of the dialogs.
    Q_PROPERTY(QQuickWindow* window MEMBER m_window NOTIFY windowChanged REQUIRED)

public:
    Q_INVOKABLE static void copy(const QString& text);
    Q_INVOKABLE static QString clipboardText();
    /// All are empty where the user cancels. `filter` is as for QFileDialog.
    Q_INVOKABLE QString askToOpen(const QString& title, const QString& filter);
    Q_INVOKABLE QStringList askToOpenMany(const QString& title, const QString& filter);
    Q_INVOKABLE QString askForFolder(const QString& title);
    Q_INVOKABLE QString askToSave(const QString& title, const QString& name, const QString& filter);

    static QString version();

signals:
    void windowChanged();

private:
    QStringList choose(const QString& title, const QString& filter, int fileMode);
    int run(QDialog& dialog) const;
    bool mayReplace(const QString& path) const;

    QQuickWindow* m_window = nullptr;
    QString m_folder;
};

} // namespace handlab
