#pragma once

#include "io/LessonFile.h"
#include "qml/Document.h"
#include "qml/RowModel.h"

namespace handlab {

class Workspace;

/// The user's own lesson, being written; and any lesson, being played.
class LessonModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    Q_PROPERTY(bool open MEMBER m_open NOTIFY panelChanged)
    Q_PROPERTY(bool editing MEMBER m_editing NOTIFY panelChanged)
    /// Each with a `title` and its number of `scenes`.
    Q_PROPERTY(QVariantList builtIn READ builtIn NOTIFY languageChanged)

    Q_PROPERTY(handlab::Document* document READ document CONSTANT)
    Q_PROPERTY(handlab::RowModel* scenes READ scenes CONSTANT)
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY edited)
    Q_PROPERTY(int selected READ selected NOTIFY edited)

    Q_PROPERTY(bool playing READ playing NOTIFY played)
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY played)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY played)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY played)

public:
    explicit LessonModel(Workspace& workspace);

    static QVariantList builtIn();
    Document* document() { return &m_document; }
    RowModel* scenes() { return &m_scenes; }
    QString title() const { return shownName(m_document.content()["title"].toString()); }
    void setTitle(const QString& title);
    int selected() const { return std::min(m_selected, m_scenes.count() - 1); }

    Q_INVOKABLE void createNew();
    Q_INVOKABLE void copyBuiltIn(int index);
    Problem openFile(const QString& path);
    /// Captures the window, after the selected scene.
    Q_INVOKABLE void addScene();
    Q_INVOKABLE void updateScene();
    Q_INVOKABLE void removeScene();
    Q_INVOKABLE void moveScene(int from, int to);
    /// Of the selected scene; `key` is "title" or "caption".
    Q_INVOKABLE void setText(const QString& key, const QString& text);
    Q_INVOKABLE void setReveal(bool reveal);
    Q_INVOKABLE void select(int index);
    /// Selects the scene, and puts it in the window.
    Q_INVOKABLE void showScene(int index);

    bool playing() const { return m_before.has_value(); }
    Q_INVOKABLE void playBuiltIn(int index);
    Q_INVOKABLE void playOwn();
    /// To the next scene or the one before, if there is one.
    Q_INVOKABLE void moveBy(int scenes);
    /// False in a scene that keeps its answers for a later one.
    bool mayReveal() const { return m_scene["reveal"].toBool(true); }
    /// Where the clicker leaves the Steps page for the next scene, and for the one before.
    int lastStep() const { return m_scene["steps"]["until"].toInt(std::numeric_limits<int>::max()); }
    int firstStep() const { return m_scene["steps"]["position"].toInt(); }

signals:
    void languageChanged();
    void panelChanged();
    void edited();
    void played();

private:
    void showScenes();
    QJsonObject capturedInto(QJsonObject& lesson);
    void play(const QJsonObject& lesson);
    void goTo(int index);
    void stop();

    Workspace& m_workspace;
    Document m_document;
    RowModel m_scenes{this};
    bool m_open = false;
    bool m_editing = false;
    int m_selected = 0;

    std::optional<Scene> m_before; ///< What the user had in the window, to be put back.
    QJsonObject m_lesson;
    QJsonValue m_scene;
    int m_index = 0;
    QString m_heading;
    QString m_caption;
    QString m_progress;
};

} // namespace handlab
