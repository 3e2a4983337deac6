pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates
import Handlab.Ui

// A button that opens a list. Each option has a `text`, and a `value` unless its index will do.
ActionButton {
    id: root

    property var options: []
    property var current

    signal opening
    signal chosen(value: var)

    function valueAt(index: int): var {
        return options[index].value ?? index;
    }

    hasTip: iconOnly && menu.count === 0
    Accessible.role: Accessible.ButtonMenu
    onClicked: {
        opening();
        menu.model = 1;
    }

    Repeater {
        id: menu

        model: 0

        Item {
            Popup {
                id: popup

                y: root.height + Theme.px(4)
                width: Math.max(root.width, list.widest + Theme.px(58))
                height: Math.min(list.contentHeight + 2 * padding, Theme.px(520))
                margins: Theme.tight
                padding: Theme.px(4)
                visible: true
                modal: true
                dim: false
                focus: true
                background: Sheet {}
                onClosed: menu.model = 0

                contentItem: ListView {
                    id: list

                    property real widest: 0

                    function choose(index: int): void {
                        const value = root.valueAt(index);
                        Qt.callLater(root.chosen, value); // qmllint disable
                        popup.close();
                    }

                    clip: true
                    focus: true
                    model: root.options
                    currentIndex: Math.max(root.options.findIndex((option, index) => root.valueAt(index) === root.current), 0)
                    highlightMoveDuration: 0
                    boundsBehavior: Flickable.StopAtBounds
                    cacheBuffer: 0
                    ScrollBar.vertical: Scroller {}
                    Keys.onReturnPressed: choose(currentIndex)

                    delegate: AbstractButton {
                        id: option

                        required property var modelData
                        required property int index

                        width: list.width
                        height: Theme.control
                        leftPadding: Theme.px(30)
                        text: modelData.text ?? modelData
                        hoverEnabled: true
                        Accessible.role: Accessible.MenuItem
                        Accessible.name: text
                        onHoveredChanged: if (hovered) list.currentIndex = index
                        onClicked: list.choose(index)

                        background: Rectangle {
                            radius: Theme.controlRadius
                            color: option.ListView.isCurrentItem ? Theme.glow : "transparent"

                            Icon {
                                anchors.verticalCenter: parent.verticalCenter
                                x: Theme.px(7)
                                width: Theme.px(16)
                                height: width
                                name: option.modelData.checked || root.valueAt(option.index) === root.current ? "check" : ""
                                color: Theme.accent
                            }
                        }
                        contentItem: Words {
                            text: option.text
                            Accessible.ignored: true
                            Component.onCompleted: list.widest = Math.min(Math.max(list.widest, implicitWidth), Theme.px(560))
                        }
                    }
                }
            }
        }
    }
}
