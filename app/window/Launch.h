#pragma once

#include "qml/shell/Workspace.h"

#include <QCommandLineParser>

namespace handlab {

/// The window's command line.
class Launch {
public:
    Launch();

    /// Needs no display, so that --help works anywhere.
    Problem parse(const QStringList& arguments);
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QString help() const { return m_parser.helpText(); }

    /// The whole of --worksheet.
    Problem makeWorksheet() const;
    /// The whole of --handout, once the workspace has the lesson.
    Problem makeHandout(Workspace& workspace) const;
    /// Whether a file is to be written, and no window shown.
    bool isUnseen() const { return has("export") || has("worksheet") || has("handout"); }
    /// Sets the workspace up as asked.
    Problem apply(Workspace& workspace) const;

private:
    Problem applyLook(Workspace& workspace) const;
    Result<bool> wantsLetter() const;
    Result<TopicMask> topics() const;
    bool opensTables() const;
    Problem applySentence(Workspace& workspace) const;
    Problem applyHand(Workspace& workspace) const;

    QCommandLineParser m_parser;
};

} // namespace handlab
