pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Handlab.Ui

// One of the texts in `model`. It shows `current` and asks for another; its owner keeps the state.
T.ComboBox {
    id: root

    required property string label
    required property int current
    // Gets the focus back, so that a choice made with the mouse does not leave Space to this box.
    property Item focusedBefore: null

    signal chosen(index: int)

    function follow(): void {
        currentIndex = Qt.binding(() => root.current);
    }

    function choose(index: int): void {
        chosen(index);
        follow();
    }

    function widest(): real {
        let widest = 0;
        for (let index = 0; index < count; ++index)
            widest = Math.max(widest, metrics.advanceWidth(textAt(index)));
        return Math.min(widest, Theme.px(560));
    }

    implicitWidth: shown.implicitWidth
    implicitHeight: Theme.control
    opacity: enabled ? 1 : 0.4
    currentIndex: current
    displayText: currentIndex < 0 ? label : currentText
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    font.family: Theme.family
    font.pixelSize: Theme.body
    Accessible.name: label
    Accessible.description: displayText
    // Later, so that the list has gone before a dialog comes.
    onActivated: index => Qt.callLater(choose, index) // qmllint disable
    onModelChanged: follow()

    background: ButtonBackground {
        hovered: root.hovered
        focused: root.visualFocus
        flat: root.flat
    }

    contentItem: DropDownLabel {
        id: shown

        text: root.displayText
    }

    delegate: MenuItem {
        required property string modelData
        required property int index

        width: root.popup.availableWidth
        text: modelData
        ticked: index === root.current
        highlighted: index === root.highlightedIndex
    }

    popup: T.Popup {
        y: root.height + Theme.px(4)
        implicitHeight: contentItem.implicitHeight + 2 * padding
        margins: Theme.tight
        padding: Theme.px(4)
        modal: true
        dim: false
        background: PopupBackground {}
        onAboutToShow: {
            width = Math.max(root.width, root.widest() + Theme.px(58));
            root.focusedBefore = root.Window.activeFocusItem;
            root.forceActiveFocus(Qt.PopupFocusReason);
        }
        onClosed: if (root.activeFocus) root.focusedBefore?.forceActiveFocus(Qt.PopupFocusReason)

        contentItem: MenuList {
            model: root.popup.visible ? root.delegateModel : null // qmllint disable
            currentIndex: root.highlightedIndex
        }
    }

    FontMetrics {
        id: metrics

        font: root.font
    }
}
