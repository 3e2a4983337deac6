pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

Panel {
    id: root

    required property StepsModel steps
    required property PresenterState presenter

    title: qsTr("Program")
    tools: [
        SegmentedControl {
            implicitHeight: Theme.px(28)
            model: ["Python", "C++"]
            current: root.steps.language
            onChosen: language => root.steps.language = language
        },
        EnlargeButton {
            presenter: root.presenter
            panel: Focus.Program
            name: root.title
        }
    ]

    Item {
        id: page

        readonly property real fontSize: Math.min((width - Theme.px(22)) / root.steps.longestLine / 0.615, height / Math.max(root.steps.listing.count, 1) / 1.3, Theme.px(40))
        readonly property real pitch: Math.min(fontSize * 1.75, height / Math.max(root.steps.listing.count, 1))

        Layout.fillWidth: true
        Layout.fillHeight: true

        Repeater {
            model: root.steps.listing

            Rectangle {
                id: line

                required property listingItem row
                required property int index

                y: Math.round(index * page.pitch)
                width: page.width
                height: Math.ceil(page.pitch)
                radius: Theme.px(4)
                color: row.current ? Theme.makerGlow : "transparent"

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.px(16)
                    height: width
                    name: line.row.current ? "next" : ""
                    color: Theme.maker
                }
                Label {
                    objectName: line.row.current ? "currentLine" : ""
                    x: Theme.px(18)
                    height: parent.height
                    text: line.row.text
                    code: true
                    strong: line.row.current
                    color: line.row.struck ? Theme.muted : Theme.text
                    font.pixelSize: Math.max(page.fontSize, 1)
                    font.strikeout: line.row.struck
                    font.wordSpacing: 0
                    font.letterSpacing: 0
                }
            }
        }
    }
}
