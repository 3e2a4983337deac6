pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates
import Handlab.Model
import Handlab.Ui

// Where the selected row's number comes from.
Panel {
    id: root

    required property TablesModel tables

    title: tables.selectedName
    tools: Segments {
        implicitHeight: Theme.px(30)
        options: [{ "value": "why", "text": qsTr("Why that number") }, { "value": "rank", "text": qsTr("By rank") }, { "value": "shape", "text": qsTr("By histogram shape") }]
        current: root.tables.detail
        onChosen: value => root.tables.detail = value
    }

    Rover {
        id: rover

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
            currentIndex: rover.current
            keyNavigationEnabled: false
            highlightMoveDuration: Theme.quick
            boundsBehavior: Flickable.StopAtBounds
            cacheBuffer: 0
            ScrollBar.horizontal: Scroller {}

            delegate: TermTile {
                required property int index

                width: hasExample ? Theme.px(34 * Math.max(row.cards.length, 4) + 20) : Math.max(Math.min((rover.width + list.spacing) / rover.count - list.spacing, Theme.px(260)), Theme.px(150))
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
