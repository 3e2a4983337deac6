import QtQuick
import QtQuick.Templates as T
import Handlab.Ui

// Lines of plain text that follow `value` while nobody types in them. Tab goes on to the next control.
Rectangle {
    id: root

    required property string label
    property string placeholderText
    property string value
    property bool code: false
    // True while the text and `value` are being made the same, in either direction.
    property bool syncing: false

    signal typed(text: string)

    function follow(): void {
        if (!syncing) {
            syncing = true;
            edit.text = value;
            syncing = false;
        }
    }

    radius: Theme.controlRadius
    color: Theme.panel
    border.width: edit.activeFocus ? Theme.stroke : Theme.hairline
    border.color: edit.activeFocus ? Theme.focus : Theme.muted
    onValueChanged: follow()
    Component.onCompleted: follow()

    Label {
        anchors.fill: parent
        leftPadding: edit.leftPadding + Theme.stroke
        rightPadding: leftPadding
        topPadding: edit.topPadding + Theme.stroke
        visible: edit.length === 0 && edit.preeditText === ""
        text: root.placeholderText
        color: Theme.muted
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
        Accessible.ignored: true
    }
    Flickable {
        anchors.fill: parent
        anchors.margins: Theme.stroke
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        T.TextArea.flickable: T.TextArea {
            id: edit

            padding: Theme.tight
            leftPadding: Theme.px(8)
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.accentText
            selectByMouse: true
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            font.family: root.code ? Theme.codeFamily : Theme.family
            font.pixelSize: root.code ? Theme.code : Theme.body
            Accessible.name: root.label
            Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
            onTextChanged: {
                if (!root.syncing && text !== root.value) {
                    root.syncing = true;
                    root.typed(text);
                    root.syncing = false;
                }
            }
        }
    }
}
