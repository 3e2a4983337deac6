import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

Switch {
    required property TablesModel tables

    text: qsTr("Log axis")
    on: tables.logarithmic
    Layout.rightMargin: Theme.tight
    onSwitched: on => tables.logarithmic = on
}
