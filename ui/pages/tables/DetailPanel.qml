pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Handlab.Model
import Handlab.Ui

// Where the selected row's number comes from.
Panel {
    id: root

    required property TablesModel tables

    title: tables.selectedName
    tools: SegmentedControl {
        implicitHeight: Theme.px(30)
        model: [qsTr("Why that number"), qsTr("By rank"), qsTr("By histogram shape")]
        current: root.tables.detail
        onChosen: value => root.tables.detail = value
    }

    FocusGroup {
        id: group

        count: root.tables.terms.count
        Layout.fillWidth: true
        Layout.fillHeight: true

        ListView {
            id: list

            anchors.fill: parent
            orientation: ListView.Horizontal
            spacing: Theme.px(8)
            clip: true
            focus: true
            model: root.tables.terms
            currentIndex: group.current
            keyNavigationEnabled: false
            highlightMoveDuration: Theme.quick
            boundsBehavior: Flickable.StopAtBounds
            cacheBuffer: 0
            T.ScrollBar.horizontal: ScrollBar {}

            delegate: TermTile {
                required property int index

                width: hasExample ? Theme.px(34 * Math.max(row.cards.length, 4) + 20) : Math.max(Math.min((group.width + list.spacing) / group.count - list.spacing, Theme.px(260)), Theme.px(150))
                height: list.height - Theme.px(9)
                onClicked: root.tables.openExample(index)
            }
        }
    }
    Note {
        objectName: "explanation"
        text: root.tables.explanation
        color: Theme.text
        Layout.fillWidth: true
        Layout.topMargin: Theme.px(2)
    }
}
