pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Handlab.Model
import Handlab.Ui

// Figures, and a bar beside each row.
FocusGroup {
    id: root

    required property FigureModel table
    required property string label
    readonly property string pictureName: label
    property bool showsBars: true
    readonly property list<string> header: Array.from(table.header)
    readonly property list<real> wanted: Array.from(table.lengths).map((length, column) => Math.min(length, 24) * Theme.body * 0.54 + Theme.px(column === 0 ? 14 : 22))
    readonly property real wantedWidth: Array.from(wanted).reduce((sum, width) => sum + width, 0)
    readonly property real figuresWidth: !showsBars ? width - Theme.gap : Math.min(wantedWidth * 1.08, width - Theme.px(200))
    readonly property list<real> widths: Array.from(wanted).map(width => width * figuresWidth / wantedWidth)
    readonly property real axisHeight: showsBars ? 2 * Theme.small : 0
    readonly property real rowHeight: Math.max(Math.min((rows.height - axisHeight) / Math.max(count, 1), Theme.px(46)), Theme.body * 1.25)

    signal picked(row: int)

    count: table.rows.count
    columns: 1
    onCurrentChanged: {
        rows.contentY = Math.max(Math.min(rows.contentY, current * rowHeight), (current + 1) * rowHeight - rows.height);
        if (activeFocus)
            picked(current);
    }
    Accessible.role: Accessible.Table
    Accessible.name: label

    FigureRow {
        id: head

        height: Theme.small * 1.6
        cells: root.header
        widths: root.widths
        heading: true
    }
    Flickable {
        id: rows

        anchors.fill: parent
        anchors.topMargin: head.height
        contentHeight: root.count * root.rowHeight + root.axisHeight
        interactive: contentHeight > height + 1
        clip: interactive
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        Repeater {
            model: root.table.rows

            HoverButton {
                id: line

                required property figureItem row
                required property int index

                y: Math.round(index * root.rowHeight)
                width: rows.width
                height: root.rowHeight
                text: qsTr("Row %1").arg(row.cells[0])
                focus: index === root.current
                Accessible.role: Accessible.Row
                Accessible.description: Array.from(row.cells).slice(1).map((cell, column) => root.header[column + 1] + " " + cell).join("; ")
                Accessible.selected: row.selected
                onClicked: root.picked(index)

                background: Rectangle {
                    radius: Theme.controlRadius
                    color: line.row.selected ? Theme.makerGlow : line.hovered ? Theme.glow : line.index % 2 === 0 ? Theme.well : "transparent"
                }
                contentItem: FigureRow {
                    cells: Array.from(line.row.cells)
                    widths: root.widths
                    strong: line.row.selected
                }
            }
        }
        Chart {
            visible: root.showsBars
            x: root.figuresWidth + Theme.tight
            width: rows.width - x
            height: rows.contentHeight
            model: root.table.chart
            label: qsTr("Bars of %1").arg(root.label)
        }
    }
}
