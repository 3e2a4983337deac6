pragma ComponentBehavior: Bound
import QtQuick
import Handlab.Model
import Handlab.Ui

// Makes the dialog that is wanted.
Item {
    id: root

    required property PresenterState presenter
    required property UserSettings settings
    required property Documents documents
    required property Desktop desktop
    required property Exporter exporter

    Lazy {
        active: root.presenter.dialog === DialogKind.Help

        Item {
            HelpDialog {
                version: root.desktop.version
                onClosed: root.presenter.dialog = DialogKind.None
            }
        }
    }

    Lazy {
        active: root.presenter.dialog === DialogKind.Settings

        Item {
            SettingsDialog {
                settings: root.settings
                onClosed: root.presenter.dialog = DialogKind.None
            }
        }
    }

    Lazy {
        active: root.presenter.dialog === DialogKind.Worksheet

        Item {
            WorksheetDialog {
                exporter: root.exporter
                desktop: root.desktop
                onClosed: root.presenter.dialog = DialogKind.None
            }
        }
    }

    Lazy {
        active: root.presenter.dialog === DialogKind.Handout

        Item {
            HandoutDialog {
                exporter: root.exporter
                desktop: root.desktop
                onClosed: root.presenter.dialog = DialogKind.None
            }
        }
    }

    Lazy {
        active: root.documents.asking !== null && !root.documents.asking.conflicted

        Item {
            UnsavedDialog {
                document: root.documents.asking
                desktop: root.desktop
            }
        }
    }

    Lazy {
        active: root.documents.asking !== null && root.documents.asking.conflicted

        Item {
            ConflictDialog {
                document: root.documents.asking
                desktop: root.desktop
            }
        }
    }
}
