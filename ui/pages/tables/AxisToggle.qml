import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

Toggle {
    required property TablesModel tables

    text: qsTr("Log axis")
    on: tables.logarithmic
    Layout.rightMargin: Theme.tight
    onClicked: tables.logarithmic = !on
}
