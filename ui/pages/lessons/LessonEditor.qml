pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

// The user's own lesson.
ColumnLayout {
    id: root

    required property LessonModel lesson
    required property LessonPlayer player
    required property Documents documents
    required property PresenterState presenter
    required property Desktop desktop
    readonly property sceneItem scene: lesson.scene

    spacing: Theme.tight

    TextField {
        label: qsTr("Title of the lesson")
        placeholderText: label
        code: false
        value: root.lesson.title
        Layout.fillWidth: true
        onTyped: text => root.lesson.title = text
    }
    DocumentButtons {
        document: root.lesson.document
        documents: root.documents
        desktop: root.desktop
        takesUndoKeys: false
        takesSaveKey: root.visible && root.presenter.page !== Page.Rules
        Layout.fillWidth: true
        onNewWanted: root.lesson.createNew()
    }
    ActionButton {
        text: qsTr("Add this as a scene")
        glyph: "add"
        primary: true
        Layout.fillWidth: true
        onClicked: root.lesson.addScene()
    }
    Note {
        visible: scenes.count === 0
        text: qsTr("Set up any page as the class should see it, with the answers covered if you like, and add it.")
        Layout.fillWidth: true
    }
    ScrollList {
        id: scenes

        model: root.lesson.scenes
        currentIndex: root.lesson.selected
        Layout.fillWidth: true
        Layout.fillHeight: true

        delegate: Item {
            id: entry

            required property sceneItem row
            required property int index

            width: scenes.rowWidth
            height: Theme.control
            z: grip.offset !== 0 ? 2 : 0

            DragHandle {
                id: grip

                text: qsTr("Move %1").arg(entry.row.title)
                list: scenes
                index: entry.index
                onMoved: to => root.lesson.moveScene(entry.index, to)
            }
            HoverButton {
                id: link

                x: grip.width
                y: grip.offset
                width: parent.width - x
                height: parent.height
                leftPadding: Theme.tight
                text: (entry.index + 1) + ". " + entry.row.title
                focusPolicy: Qt.TabFocus
                onClicked: root.lesson.showScene(entry.index)

                background: Rectangle {
                    radius: Theme.controlRadius
                    color: entry.index === root.lesson.selected ? Theme.glow : link.hovered ? Theme.well : "transparent"
                }
                contentItem: Label {
                    text: link.text
                    strong: entry.index === root.lesson.selected
                    Accessible.ignored: true
                }
            }
        }
    }
    ColumnLayout {
        visible: scenes.count > 0
        spacing: Theme.tight
        Layout.fillHeight: false

        TextField {
            label: qsTr("Title of the scene")
            placeholderText: label
            code: false
            value: root.scene.title
            Layout.fillWidth: true
            onTyped: text => root.lesson.setSceneTitle(text)
        }
        TextField {
            label: qsTr("Caption")
            placeholderText: label
            code: false
            value: root.scene.caption
            wrapMode: TextInput.Wrap
            verticalAlignment: TextInput.AlignTop
            topPadding: Theme.tight
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(110)
            onTyped: text => root.lesson.setCaption(text)
        }
        Switch {
            visible: root.scene.covers
            text: qsTr("Uncover before going on")
            on: root.scene.reveal
            onSwitched: on => root.lesson.setReveal(on)
        }
        RowLayout {
            spacing: Theme.tight

            ActionButton {
                text: qsTr("Update")
                Layout.fillWidth: true
                Accessible.description: qsTr("Makes the scene show what the window does")
                onClicked: root.lesson.updateScene()
            }
            ActionButton {
                text: qsTr("Delete the scene")
                glyph: "trash"
                iconOnly: true
                onClicked: root.lesson.removeScene()
            }
            ActionButton {
                text: qsTr("Play it")
                glyph: "play"
                primary: true
                Layout.fillWidth: true
                onClicked: root.player.playOwn()
            }
        }
    }
}
