#include "qml/Document.h"

#include "io/Files.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>
#include <QUuid>

namespace handlab {
namespace {

constexpr int recentFileCount = 8;

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/handlab/recovery"};
}

} // namespace

Document::Document(QString kind, Validator validator, Settings& settings)
    : m_kind(std::move(kind)), m_validator(std::move(validator)), m_settings(settings),
      m_recoveryPath(
          recoveryFolder().filePath(m_kind + '-' + QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_recoveryPath + ".lock")
{
}

QString Document::title() const
{
    const QString text = content()["name"].toString(content()["title"].toString());
    return text.isEmpty() ? QFileInfo(m_path).completeBaseName() : localized(text);
}

void Document::follow()
{
    m_failure.clear();
    if (!unsaved()) {
        abandon();
    } else {
        recoveryFolder().mkpath(".");
        if (!m_lock.isLocked())
            m_lock.tryLock();
        const Problem problem = writeAtomically(
            m_recoveryPath,
            formatJson({{"format", JsonFile::currentFormat}, {"path", m_path}, {"content", content()}}));
        if (problem && !std::exchange(m_toldRecoveryFailure, true))
            emit told(Text::tr("Unsaved work would not survive a crash: %1").arg(problem->message));
    }
    emit contentChanged();
    emit changed();
}

void Document::abandon()
{
    if (m_lock.isLocked())
        QFile::remove(m_recoveryPath);
    m_lock.unlock();
}

bool Document::recover()
{
    for (const QFileInfo& entry :
         recoveryFolder().entryInfoList({m_kind + "-*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0); // Stale only once its process is gone, however old it is.
        if (!lock.tryLock())
            continue;
        const auto file = JsonFile::read(entry.filePath());
        if (!file || file->root["content"].toObject().isEmpty())
            continue;
        m_path = file->root["path"].toString();
        // The file may have been saved again since the crash; the old draft must not replace that unasked.
        if (QFileInfo(m_path).lastModified() > entry.lastModified())
            m_path.clear();
        m_saved = {};
        m_history = History<QJsonObject>(file->root["content"].toObject());
        follow();
        // The old copy goes only once the new one stands.
        if (QFile::exists(m_recoveryPath))
            QFile::remove(entry.filePath());
        emit told(Text::tr("Unsaved work on “%1” was recovered.").arg(title()));
        return true;
    }
    return false;
}

void Document::reset(const QJsonObject& content, const QString& path)
{
    m_history = History<QJsonObject>(m_saved = content);
    m_path = path;
    follow();
}

void Document::edit(const QJsonObject& content, int run)
{
    if (content == this->content())
        return;
    m_history.push(content, run);
    follow();
}

void Document::editList(const QString& key, const std::function<void(QJsonArray&)>& change, int run)
{
    QJsonObject next = content();
    QJsonArray list = next[key].toArray();
    change(list);
    next[key] = list;
    edit(next, run);
}

void Document::undo()
{
    m_history.undo();
    follow();
}

void Document::redo()
{
    m_history.redo();
    follow();
}

void Document::guard(const std::function<void()>& action)
{
    if (!unsaved())
        return action();
    m_waiting = action;
    emit askingChanged();
}

void Document::resolve(bool goOn)
{
    const std::function<void()> action = std::exchange(m_waiting, nullptr);
    emit askingChanged();
    if (goOn && action)
        action();
    else
        emit contentChanged(); // Fields that ran ahead of the document go back to it.
}

Problem Document::open(const QString& path, const std::function<void()>& opened)
{
    const auto file = JsonFile::read(path);
    if (const Problem problem = file ? m_validator(*file) : file.error())
        return inFile(path, *problem);
    // Read again after the question: the answer may be to save over this very file.
    guard([this, path = QFileInfo(path).absoluteFilePath(), opened, before = file->root] {
        const auto fresh = JsonFile::read(path);
        reset(fresh && !m_validator(*fresh) ? fresh->root : before, path);
        remember(path);
        opened();
    });
    return {};
}

bool Document::saveAs(const QString& path)
{
    QJsonObject root = content();
    const bool renames = m_path.isEmpty() && !m_standInName.isEmpty() && root.value("name") == m_standInName;
    if (renames)
        root["name"] = QFileInfo(path).completeBaseName();
    root["format"] = JsonFile::currentFormat;
    const QByteArray bytes = formatJson(root);
    const auto readBack = JsonFile::parse(bytes);
    Problem problem = readBack ? m_validator({readBack->root}) : readBack.error();
    if (!problem)
        problem = writeAtomically(path, bytes);
    if (problem) {
        m_failure = Text::tr("Not saved: %1").arg(problem->toString());
        emit changed();
        emit told(m_failure);
        return false;
    }
    if (renames)
        m_history.rewrite([&](QJsonObject& state) {
            if (state.value("name") == m_standInName)
                state["name"] = root.value("name");
        });
    m_saved = content();
    remember(m_path = QFileInfo(path).absoluteFilePath());
    follow();
    emit told(Text::tr("Saved %1").arg(path));
    return true;
}

void Document::remember(const QString& path)
{
    QStringList recent = m_settings.recentFiles;
    recent.removeAll(path);
    m_settings.setProperty("recentFiles", (QStringList{path} + recent).mid(0, recentFileCount));
}

void moveItem(QJsonArray& array, int from, int to)
{
    if (std::min(from, to) >= 0 && std::max(from, to) < array.size())
        array.insert(to, array.takeAt(from));
}

void setKey(QJsonArray& array, int index, const QString& key, const QJsonValue& value)
{
    if (index < 0 || index >= array.size())
        return;
    QJsonObject object = array[index].toObject();
    object.insert(key, value);
    array[index] = object;
}

} // namespace handlab
