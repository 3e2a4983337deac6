pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Ui

List {
    id: root

    signal exampleWanted(cards: string)

    spacing: Theme.px(9)

    delegate: RowLayout {
        id: entry

        required property var row

        width: root.rowWidth
        spacing: Theme.px(8)

        Icon {
            visible: entry.row.kind !== "plain"
            name: entry.row.kind === "good" ? "check" : entry.row.kind === "bad" ? "cross" : "warning"
            color: entry.row.kind === "good" ? Theme.accent : entry.row.kind === "bad" ? Theme.error : Theme.maker
            Layout.preferredWidth: Theme.px(18)
            Layout.preferredHeight: Theme.px(18)
            Layout.alignment: Qt.AlignTop
        }
        ColumnLayout {
            spacing: Theme.px(3)

            Words {
                text: entry.row.text
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
            ExampleLink {
                row: entry.row
                onClicked: root.exampleWanted(row.example)
            }
        }
    }
}
