import QtQuick
import Handlab.Model
import Handlab.Ui

// A card on the felt, or the empty slot for one.
HoverButton {
    id: root

    required property cardItem row
    property string placeholder
    property bool overFelt: true
    readonly property int code: row.code
    readonly property color mark: row.tone >= 0 ? Theme.brightSeries[row.tone % Theme.brightSeries.length] : overFelt ? Theme.feltMaker : Theme.maker

    text: code < 0 ? qsTr("Empty slot") : qsTr("%1 in the hand").arg(row.name)
    ringColor: overFelt ? Theme.feltText : Theme.focus
    Accessible.description: (row.remark + " " + row.note).trim()
    Accessible.selected: row.lit
    onCodeChanged: {
        if (code >= 0)
            arrival.restart();
    }

    Rectangle {
        anchors.fill: face
        visible: root.code < 0
        radius: face.radius
        color: root.overFelt ? Theme.feltEdge : Theme.well
        border.width: Theme.hairline
        border.color: !root.overFelt ? Theme.line : root.placeholder !== "" || Theme.contrast ? Theme.feltMuted : Theme.feltButton

        Note {
            anchors.fill: parent
            anchors.margins: Theme.px(2)
            text: root.placeholder
            color: root.overFelt ? Theme.feltMuted : Theme.muted
            horizontalAlignment: Text.AlignHCenter
        }
    }
    Rectangle {
        anchors.fill: face
        anchors.margins: -Math.max(Theme.stroke, Math.round(face.width / 24))
        visible: root.row.maker || root.row.lit
        radius: face.radius - anchors.margins
        color: !root.row.lit ? root.mark : root.overFelt ? Theme.feltText : Theme.text
    }
    CardFace {
        id: face

        y: (root.height - height) / 2 - (root.row.maker ? root.height / 30 : 0) - (root.row.lit ? root.height / 30 : 0)
        width: root.width
        height: root.row.isDie ? Math.min(width, root.height) : root.height
        opacity: root.row.faded && !root.row.lit ? 0.5 : 1
        ink: root.overFelt ? Theme.paperInk : Theme.ink
        code: root.code

        Behavior on y {
            NumberAnimation {
                duration: Theme.quick
            }
        }
        NumberAnimation on scale {
            id: arrival

            running: false
            from: 0.8
            to: 1
            duration: Theme.motion
            easing.type: Easing.OutBack
        }
    }
    Badge {
        anchors.horizontalCenter: face.horizontalCenter
        anchors.bottom: face.bottom
        anchors.bottomMargin: -height / 4
        width: Math.min(implicitWidth, root.width + Theme.tight)
        text: root.row.note
        color: Theme.maker
    }
}
