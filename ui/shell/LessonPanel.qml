pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// Beside the page, so that a scene can be set up while it is open.
Panel {
    id: root

    required property Workspace workspace
    required property Desktop desktop
    readonly property LessonModel lesson: workspace.lesson

    title: qsTr("Lessons")
    spacing: Theme.px(8)
    tools: ActionButton {
        text: qsTr("Close the lessons")
        glyph: "cross"
        iconOnly: true
        flat: true
        onClicked: root.lesson.open = false
    }

    Segments {
        options: [qsTr("Ready to teach"), qsTr("Your own")]
        current: root.lesson.editing ? 1 : 0
        onChosen: index => root.lesson.editing = index === 1
    }
    List {
        id: lessons

        visible: !root.lesson.editing
        model: root.lesson.builtIn
        spacing: Theme.px(4)
        Layout.fillWidth: true
        Layout.fillHeight: true

        delegate: Spot {
            id: entry

            required property var modelData
            required property int index

            width: lessons.rowWidth
            height: Theme.px(66)
            leftPadding: Theme.px(10)
            rightPadding: Theme.px(4)
            text: qsTr("Play %1").arg(modelData.title)
            focusPolicy: Qt.TabFocus
            onClicked: root.lesson.playBuiltIn(index)

            background: Rectangle {
                radius: Theme.controlRadius
                color: entry.hovered ? Theme.glow : Theme.well
            }
            contentItem: RowLayout {
                spacing: Theme.px(8)

                Icon {
                    name: "play"
                    color: Theme.accent
                    Layout.preferredWidth: Theme.px(20)
                    Layout.preferredHeight: Theme.px(20)
                }
                Words {
                    text: (entry.index + 1) + ". " + entry.modelData.title
                    font.weight: Font.Medium
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
                ActionButton {
                    text: qsTr("Edit a copy")
                    glyph: "copy"
                    iconOnly: true
                    flat: true
                    onClicked: root.lesson.copyBuiltIn(entry.index)
                }
            }
        }
    }
    LessonEditor {
        visible: root.lesson.editing
        workspace: root.workspace
        desktop: root.desktop
    }
}
