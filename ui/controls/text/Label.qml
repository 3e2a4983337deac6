import QtQuick
import Handlab.Ui

// All text goes through this, so what a user wrote is never read as markup.
Text {
    property bool strong: false
    property bool code: false

    color: Theme.text
    font.family: code ? Theme.codeFamily : Theme.family
    font.pixelSize: code ? Theme.code : Theme.body
    font.weight: strong ? Font.Bold : Font.Normal
    font.wordSpacing: code ? -Theme.code / 4 : 0
    font.letterSpacing: code ? -Theme.code / 40 : 0
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""
}
