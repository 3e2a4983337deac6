pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The picker, and column under column the frequency table that sums it.
Panel {
    id: root

    required property HandModel hand
    required property BuildModel build
    required property UserSettings settings
    required property PresenterState presenter
    readonly property real suitWidth: hand.dice ? 0 : Theme.px(34)

    title: hand.dice ? qsTr("Dice") : qsTr("Cards")
    subtitle: hand.notice !== "" || Theme.presenting ? "" : hand.dice ? qsTr("click a face as often as you like") : qsTr("click to add or take out; right-click or hold to mark dead")
    tools: [
        HandNotice {
            hand: root.hand
            Layout.maximumWidth: root.width - Theme.px(110)
            Layout.preferredHeight: Theme.px(26)
        },
        ActionButton {
            visible: root.hand.deadCount > 0 && root.hand.notice === ""
            text: qsTr("Revive %n dead card(s)", "", root.hand.deadCount)
            Layout.preferredHeight: Theme.px(26)
            onClicked: root.hand.reviveAll()
        },
        Note {
            visible: !root.hand.dice && root.hand.notice === ""
            text: qsTr("in hand")
        }
    ]

    RowLayout {
        spacing: 0
        Layout.preferredHeight: picker.lines > 1 ? 75 * picker.lines : 130

        Picker {
            id: picker

            cards: root.build.picker
            columns: root.build.columns
            Layout.fillWidth: true
            Layout.fillHeight: true
            onPicked: code => root.hand.pick(code)
            onAlternate: code => root.hand.toggleDead(code)
            onPointed: (code, on) => root.build.point(PagePart.Card, code, on)
        }
        FocusGroup {
            id: suits

            count: root.build.suits.count
            columns: 1
            Layout.preferredWidth: root.suitWidth
            Layout.fillHeight: true

            Repeater {
                model: root.build.suits

                HoverButton {
                    id: suit

                    required property suitItem row
                    required property int index

                    y: index * height
                    width: root.suitWidth
                    height: picker.linePitch
                    text: row.name
                    focus: index === suits.current
                    Accessible.role: Accessible.Cell
                    Accessible.description: row.count
                    onPointed: on => root.build.point(PagePart.Suit, index, on)

                    background: Rectangle {
                        radius: Theme.controlRadius
                        color: suit.row.lit ? Theme.glow : "transparent"
                    }
                    contentItem: Label {
                        text: suit.row.count
                        strong: suit.row.count > 0
                        color: strong ? Theme.text : Theme.muted
                        font.pixelSize: Theme.large
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    Heading {
        title: qsTr("Frequency table")
        subtitle: root.settings.showArrays ? "" : root.hand.dice ? qsTr("how many dice show each face") : Theme.presenting ? qsTr("cards of each rank") : qsTr("cards of each rank: the sum of each column above")
        tools: [
            Label {
                objectName: "frequencyArray"
                visible: root.settings.showArrays
                text: root.build.tables.frequencyArray
                code: true
                strong: true
                Layout.rightMargin: Theme.tight
            },
            Switch {
                text: qsTr("As arrays")
                iconOnly: Theme.presenting && on
                on: root.settings.showArrays
                onSwitched: on => root.settings.showArrays = on
            }
        ]
    }
    BlockColumns {
        chart: root.build.tables.frequency
        label: qsTr("Frequency table")
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 180
        Layout.rightMargin: root.suitWidth
        onPointed: (id, on) => root.build.point(PagePart.Rank, id, on)
        onPicked: root.presenter.uncover(Cover.Frequency)
    }
}
