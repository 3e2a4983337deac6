import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// A file of hands beside the exact table. Where it has labels, their marks come first.
GridLayout {
    id: root

    required property FileModel file
    required property TablesModel tables
    required property PresenterState presenter
    required property Desktop desktop
    readonly property bool loaded: file.table.rows.count > 0

    function open(): void {
        const path = desktop.askToOpen(qsTr("Open a file of hands"), "");
        if (path !== "")
            file.open(path);
    }

    columns: 1
    rowSpacing: Theme.gap

    Shortcut {
        sequence: "Ctrl+V"
        onActivated: root.file.paste(root.desktop.clipboardText())
    }
    Panel {
        title: root.file.labelled ? qsTr("Was the dealing fair?") : root.file.name || qsTr("A file of hands")
        subtitle: root.file.labelled ? "" : root.file.summary
        Layout.row: 1
        Layout.fillWidth: true
        Layout.fillHeight: true
        tools: [
            ProgressBar {
                work: root.file.work
            },
            ComboBox {
                implicitHeight: Theme.px(26)
                label: qsTr("Hand size in the file")
                visible: count > 1
                model: root.file.sizes
                current: root.file.size
                onChosen: size => root.file.size = size
            },
            AxisToggle {
                visible: root.loaded
                tables: root.tables
            },
            TableMenu {
                visible: root.loaded
                table: root.file.table
                desktop: root.desktop
                presenter: root.presenter
            },
            ActionButton {
                implicitHeight: Theme.px(26)
                visible: root.loaded
                text: qsTr("Open…")
                onClicked: root.open()
            }
        ]

        FigureTable {
            visible: root.loaded
            table: root.file.table
            label: qsTr("The file beside the exact table")
            Layout.fillWidth: true
            Layout.fillHeight: true
            onPicked: row => root.file.listRow(row)
        }
        Note {
            visible: root.loaded
            text: root.file.verdict
            color: Theme.text
            maximumLineCount: 2
            Layout.fillWidth: true
        }
        Item {
            visible: !root.loaded
            Layout.fillWidth: true
            Layout.fillHeight: true

            ColumnLayout {
                anchors.centerIn: parent
                width: Theme.px(640)
                spacing: Theme.px(16)

                Label {
                    text: root.file.problem || (root.file.work.busy ? qsTr("Reading…") : qsTr("Was the dealing fair? Are a program's answers right?"))
                    color: root.file.problem ? Theme.error : Theme.text
                    strong: true
                    font.pixelSize: Theme.large * 1.2
                    wrapMode: Text.Wrap
                    horizontalAlignment: Text.AlignHCenter
                    Layout.fillWidth: true
                }
                Note {
                    text: qsTr("Open a file, drop it on the window, or paste it. A hand a line, a card a column, the two-line form and the UCI numbers all work. A column of labels is checked against the truth.")
                    font.pixelSize: Theme.body
                    horizontalAlignment: Text.AlignHCenter
                    Layout.fillWidth: true
                }
                FileColumns {
                    visible: root.file.problem !== ""
                    file: root.file
                    Layout.fillWidth: true
                }
                RowLayout {
                    spacing: Theme.tight
                    Layout.alignment: Qt.AlignHCenter

                    FileAlternatives {
                        file: root.file
                    }
                    ActionButton {
                        text: qsTr("Open a file…")
                        primary: true
                        onClicked: root.open()
                    }
                    ActionButton {
                        text: qsTr("Paste")
                        keys: "Ctrl+V"
                        onClicked: root.file.paste(root.desktop.clipboardText())
                    }
                }
            }
        }
    }
    FileHands {
        file: root.file
        desktop: root.desktop
        presenter: root.presenter
        Layout.row: root.file.labelled ? 0 : 2
        visible: root.loaded || root.file.errors.length > 0
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(root.file.labelled ? 272 : 236) + noticeHeight
    }
}
