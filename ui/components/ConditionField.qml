pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates
import Handlab.Model
import Handlab.Ui

// A field for a condition: coloured by the meaning of its words, and offering the terms that complete one.
TintedField {
    id: root

    property bool forQuestions: false
    readonly property var offers: activeFocus && !dismissed ? helper.completions(text, cursorPosition, forQuestions) : []
    property bool dismissed: true
    property int offerAt: 0

    function complete(index: int): void {
        const offer = offers[index];
        remove(offer.start, cursorPosition);
        insert(offer.start, offer.insert);
        textEdited();
        dismissed = true;
    }

    tokens: helper.tokens(text)
    onTyped: {
        dismissed = false;
        offerAt = 0;
    }
    Keys.onPressed: event => {
        if (offers.length === 0)
            return;
        event.accepted = true;
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Return)
            complete(offerAt);
        else if (event.key === Qt.Key_Down || event.key === Qt.Key_Up)
            offerAt = (offerAt + (event.key === Qt.Key_Down ? 1 : offers.length - 1)) % offers.length;
        else if (event.key === Qt.Key_Escape)
            dismissed = true;
        else
            event.accepted = false;
    }

    ConditionModel {
        id: helper
    }
    Popup {
        id: popup

        // Read when there are offers, since the field may have scrolled.
        readonly property real roomBelow: root.offers.length > 0 ? root.Window.height - root.mapToItem(null, 0, root.height).y : 0

        y: height < roomBelow ? root.height + Theme.px(2) : -height - Theme.px(2)
        width: Math.max(root.width, Theme.px(380))
        height: contentHeight + 2 * padding
        padding: Theme.px(4)
        margins: 0
        visible: root.offers.length > 0
        closePolicy: Popup.NoAutoClose
        background: Sheet {}
        contentItem: Column {
            Repeater {
                model: root.offers

                Spot {
                    id: offer

                    required property var modelData
                    required property int index

                    width: popup.availableWidth
                    height: Theme.px(28)
                    leftPadding: Theme.tight
                    text: modelData.example
                    onClicked: root.complete(index)

                    background: Rectangle {
                        radius: Theme.controlRadius
                        color: offer.index === root.offerAt ? Theme.glow : "transparent"
                    }
                    contentItem: RowLayout {
                        spacing: Theme.gap

                        Words {
                            text: offer.text
                            code: true
                        }
                        Note {
                            text: offer.modelData.meaning
                            wrapMode: Text.NoWrap
                            Layout.fillWidth: true
                        }
                    }
                }
            }
        }
    }
}
