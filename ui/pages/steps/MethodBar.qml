import QtQuick
import QtQuick.Layouts
import Handlab.Model
import Handlab.Ui

RowLayout {
    id: root

    required property StepsModel steps
    readonly property var ways: ({
            "count": [{ "value": "count", "text": "" }],
            "flush": [{ "value": "flush-neighbours", "text": qsTr("Neighbours") }, { "value": "flush-flag", "text": qsTr("A flag") }, { "value": "flush-set", "text": qsTr("Different suits") }],
            "straight": [{ "value": "straight-search", "text": qsTr("Search") }, { "value": "straight-gaps", "text": qsTr("Gaps") }, { "value": "straight-pass", "text": qsTr("One pass") }],
            "regex": [{ "value": "regex-sorted", "text": qsTr("Sorted cards") }, { "value": "regex-unsorted", "text": qsTr("Any order") }]
        })

    spacing: Theme.gap
    Layout.fillHeight: false

    Segments {
        color: Theme.panel
        options: [{ "value": "count", "text": qsTr("Count") }, { "value": "flush", "text": qsTr("Flush") }, { "value": "straight", "text": qsTr("Straight") }, { "value": "regex", "text": qsTr("Regular expressions") }]
        current: root.steps.family
        onChosen: family => root.steps.method = root.ways[family][0].value
    }
    Segments {
        color: Theme.panel
        visible: options.length > 1
        options: root.ways[root.steps.family] ?? []
        current: root.steps.method
        onChosen: method => root.steps.method = method
    }
    Toggle {
        text: qsTr("Guard: the five ranks differ")
        visible: root.steps.method === "straight-gaps" || root.steps.method === "straight-pass"
        on: root.steps.guarded
        onClicked: root.steps.guarded = !on
    }
}
