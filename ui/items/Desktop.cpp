#include "items/Desktop.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QRegularExpression>

namespace handlab {

void Desktop::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

QString Desktop::clipboardText()
{
    return QGuiApplication::clipboard()->text();
}

QString Desktop::pathOf(const QUrl& url)
{
    return url.toLocalFile();
}

QString Desktop::version()
{
    return QStringLiteral(HANDLAB_VERSION);
}

QString Desktop::askToOpen(const QString& title, const QString& filter)
{
    return ask(title, {}, filter, false);
}

QString Desktop::askToSave(const QString& title, const QString& name, const QString& filter)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|])");
    return ask(title, QString(name).replace(unsafe, "-"), filter, true);
}

// Qt 6.4's own QML dialog does not ask before it overwrites.
QString Desktop::ask(const QString& title, const QString& name, const QString& filter, bool save)
{
    QFileDialog dialog(nullptr, title, m_folder, filter);
    dialog.setAcceptMode(save ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(save ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (save) {
        const auto useSuffixOf = [&dialog](const QString& chosen) {
            dialog.setDefaultSuffix(chosen.section("*.", 1, 1).section(')', 0, 0).trimmed());
        };
        useSuffixOf(filter);
        connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
        dialog.selectFile(name);
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    m_folder = dialog.directory().path();
    return dialog.selectedFiles().value(0);
}

} // namespace handlab
