import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

Panel {
    id: root

    required property BuildModel build

    title: qsTr("Rules")
    subtitle: qsTr("the first that holds wins")
    tools: [
        WorkBar {
            work: root.build.work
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
        onPointed: (rule, on) => root.build.point("rule", rule, on)

        Rectangle {
            readonly property bool below: chain.pointedY < chain.height / 2

            x: chain.width - width
            y: below ? chain.pointedY + chain.rowHeight / 2 : chain.pointedY - chain.rowHeight / 2 - height
            width: Math.min(working.implicitWidth + 2 * working.x, chain.width)
            height: working.implicitHeight + 2 * working.y
            visible: root.build.working !== ""
            radius: Theme.controlRadius
            color: Theme.text

            Words {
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
