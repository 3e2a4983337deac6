pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Handlab.Model
import Handlab.Ui

// The rules in order, each with its condition and what became of it.
FocusGroup {
    id: root

    required property RowModel rules
    property bool showsChances: false
    property real nameWidth: Theme.px(Theme.presenting ? 126 : 120)
    readonly property real rowHeight: Math.max(Math.min(height / Math.max(count, 1), Theme.px(40)), leastRowHeight)
    readonly property real leastRowHeight: Math.ceil(Theme.body * 1.2)
    // Where the middle of the row last pointed at is.
    property real pointedY: 0

    signal pointed(rule: int, on: bool)
    signal picked(rule: int)

    function markOf(state: int): string {
        if (state === RuleState.Holds || state === RuleState.AlsoHolds)
            return "check";
        return state === RuleState.Contained ? "part" : state === RuleState.Failed ? "cross" : "dash";
    }

    count: rules.count
    columns: 1

    ListView {
        id: list

        anchors.fill: parent
        clip: contentHeight > height + 1
        model: root.rules
        currentIndex: root.current
        highlightMoveDuration: 0
        keyNavigationEnabled: false
        focus: true
        interactive: clip
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0
        T.ScrollBar.vertical: ScrollBar {}

        delegate: HoverButton {
            id: rule

            required property ruleItem row
            required property int index
            readonly property bool holds: row.state === RuleState.Holds
            readonly property bool alsoTrue: row.state === RuleState.AlsoHolds || row.state === RuleState.Contained
            readonly property bool quiet: row.state === RuleState.Failed || row.state === RuleState.Unreached

            width: list.width - (list.clip ? Theme.px(10) : 0)
            height: root.rowHeight
            text: qsTr("Rule %1").arg(row.name)
            leftPadding: Theme.tight
            rightPadding: Theme.tight
            Accessible.role: Accessible.ListItem
            Accessible.description: Array.of(row.when, row.stateText, row.chance).filter(part => part).join("; ")
            Accessible.selected: row.lit
            onClicked: root.picked(index)
            onPointed: on => {
                if (on)
                    root.pointedY = y - list.contentY + height / 2;
                root.pointed(index, on);
            }

            background: Rectangle {
                radius: Theme.controlRadius
                color: rule.row.lit ? Theme.glow : rule.holds ? Theme.makerGlow : "transparent"
                border.width: rule.holds ? Theme.stroke : 0
                border.color: Theme.maker
            }
            contentItem: RowLayout {
                spacing: Theme.tight

                Icon {
                    name: root.markOf(rule.row.state)
                    color: rule.holds ? Theme.maker : rule.alsoTrue ? Theme.accent : Theme.muted
                    Layout.preferredWidth: Theme.px(16)
                    Layout.preferredHeight: Theme.px(16)
                }
                Label {
                    text: rule.row.name
                    strong: rule.holds
                    color: rule.quiet ? Theme.muted : Theme.text
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.px(12)
                    Layout.preferredWidth: root.nameWidth
                    Accessible.ignored: true
                }
                Label {
                    text: rule.row.when
                    code: true
                    color: rule.quiet ? Theme.muted : Theme.text
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.px(Theme.presenting ? 13 : 10.5)
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
                Label {
                    visible: root.showsChances
                    text: rule.row.chance
                    strong: rule.row.share > 0
                    color: rule.row.share > 0 ? Theme.text : Theme.muted
                    font.pixelSize: Theme.small
                    Accessible.ignored: true
                }
            }
        }
    }
}
