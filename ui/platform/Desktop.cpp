#include "platform/Desktop.h"

#include "cards/Text.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace handlab {
namespace {

constexpr qsizetype longestProposal = 80;

/// GTK's dialog ignores QFileDialog::setDefaultSuffix. The dot in "Week 1.2" or "Mr. Rossi" starts no suffix.
QString withSuffix(const QString& path, const QString& filter)
{
    static const QRegularExpression suffix(R"(\.([A-Za-z]{2,4}|markdown)$)");
    return path.contains(suffix) ? path
                                 : path + '.' + filter.section("*.", 1, 1).section(')', 0, 0).trimmed();
}

} // namespace

void Desktop::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

QString Desktop::clipboardText()
{
    return QGuiApplication::clipboard()->text();
}

QString Desktop::version()
{
    return QStringLiteral(HANDLAB_VERSION);
}

QStringList Desktop::choose(const QString& title, const QString& filter, int fileMode)
{
    QFileDialog dialog(nullptr, title, m_folder, filter);
    dialog.setFileMode(static_cast<QFileDialog::FileMode>(fileMode));
    if (run(dialog) != QDialog::Accepted)
        return {};
    m_folder = QFileInfo(dialog.selectedFiles().value(0)).path();
    return dialog.selectedFiles();
}

QString Desktop::askToOpen(const QString& title, const QString& filter)
{
    return choose(title, filter, QFileDialog::ExistingFile).value(0);
}

QStringList Desktop::askToOpenMany(const QString& title, const QString& filter)
{
    return choose(title, filter, QFileDialog::ExistingFiles);
}

QString Desktop::askForFolder(const QString& title)
{
    return choose(title, {}, QFileDialog::Directory).value(0);
}

// Qt 6.4's own QML dialog does not ask before it overwrites.
QString Desktop::askToSave(const QString& title, const QString& name, const QString& filter)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|])");
    QString proposal = printable(name).replace(unsafe, "-").left(longestProposal);
    QString chosenFilter = filter.section(";;", 0, 0);
    for (;;) {
        QFileDialog dialog(nullptr, title, m_folder, filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.selectNameFilter(chosenFilter);
        dialog.selectFile(proposal);
        if (run(dialog) != QDialog::Accepted || dialog.selectedFiles().isEmpty())
            return {};
        if (dialog.selectedNameFilter().contains("*."))
            chosenFilter = dialog.selectedNameFilter();
        const QString typed = dialog.selectedFiles().value(0);
        const QString path = withSuffix(typed, chosenFilter);
        m_folder = QFileInfo(typed).path();
        // The dialog has asked only about the name as typed.
        if (path == typed || !QFileInfo::exists(path) || mayReplace(path))
            return path;
        proposal = QFileInfo(typed).fileName();
    }
}

bool Desktop::mayReplace(const QString& path) const
{
    QMessageBox question(
        QMessageBox::Warning, Text::tr("Replace the file?"),
        Text::tr("%1 already exists. Do you want to replace it?").arg(QFileInfo(path).fileName()),
        QMessageBox::Yes | QMessageBox::No);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return run(question) == QMessageBox::Yes;
}

// A widget cannot have a Qt Quick window as its parent, but its own window can.
int Desktop::run(QDialog& dialog) const
{
    dialog.winId();
    dialog.windowHandle()->setTransientParent(m_window);
    return dialog.exec();
}

} // namespace handlab
