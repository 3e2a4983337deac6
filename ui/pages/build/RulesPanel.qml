import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

Panel {
    id: root

    required property BuildModel build

    title: qsTr("Rules")
    subtitle: build.showsContained && build.showsChances && Theme.presenting ? "" : qsTr("the first that holds wins")
    Layout.minimumHeight: Theme.px(50) + Math.min(chain.count, 10) * chain.leastRowHeight
    tools: [
        ProgressBar {
            work: root.build.work
        },
        Icon {
            visible: root.build.showsContained
            name: "part"
            color: Theme.accent
            Layout.preferredWidth: Theme.px(16)
            Layout.preferredHeight: Theme.px(16)
        },
        Note {
            visible: root.build.showsContained
            text: qsTr("in some of the cards")
            Layout.rightMargin: root.build.showsChances ? Theme.gap : 0
        },
        Note {
            visible: root.build.showsChances
            text: qsTr("ends as")
            Layout.rightMargin: Theme.tight
        }
    ]

    RuleChain {
        id: chain

        rules: root.build.rules
        showsChances: root.build.showsChances
        Layout.fillWidth: true
        Layout.fillHeight: true
        onPointed: (rule, on) => root.build.point(PagePart.Rule, rule, on)

        Rectangle {
            readonly property bool below: chain.pointedY < chain.height / 2

            x: chain.width - width
            y: below ? chain.pointedY + chain.rowHeight / 2 : chain.pointedY - chain.rowHeight / 2 - height
            width: Math.min(working.implicitWidth + 2 * working.x, chain.width)
            height: working.implicitHeight + 2 * working.y
            visible: root.build.working !== ""
            radius: Theme.controlRadius
            color: Theme.text

            Label {
                id: working

                objectName: "working"
                x: Theme.gap
                y: Theme.px(8)
                width: Math.min(implicitWidth, chain.width - 2 * x)
                text: root.build.working
                code: true
                color: Theme.panel
                lineHeight: 1.15
                wrapMode: Text.Wrap
            }
        }
    }
}
