#!/usr/bin/env bash
# qmllint.sh BUILD: lints every QML file. Any warning fails.
set -euo pipefail
build=$1
qmllint=$(qmake6 -query QT_INSTALL_BINS)/qmllint
# The copies in the build folder stand beside their module's qmldir, which qmllint needs to find their types.
mapfile -t files < <(cd ui && find . -name '*.qml' -printf "$build/qml/Handlab/Ui/%P\n" && cd .. && find tests -name '*.qml')
report=$("$qmllint" -I "$build/qml" "${files[@]}" 2>&1) || true
if [[ -n $report ]]; then
    echo "$report" >&2
    exit 1
fi
echo "qmllint: ${#files[@]} files, no warning"
