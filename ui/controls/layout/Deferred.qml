import QtQuick

// As Lazy, for a large part that the first frame does not need: its file is not even read until it is wanted.
Loader {
    required property bool wanted
    required property url file
    // Its required properties, by name: an object is all that a Loader takes.
    required property var given
    property bool completed: false

    function follow(): void {
        if (completed && wanted !== (item !== null))
            setSource(wanted ? file : "", given);
    }

    visible: wanted
    onWantedChanged: follow()
    Component.onCompleted: {
        completed = true;
        follow();
    }
}
