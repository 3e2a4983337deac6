#!/usr/bin/env bash
# translations.sh update|check: brings the catalogues up to date with the source, or checks that they are complete.
set -euo pipefail
lupdate=$(qmake6 -query QT_INSTALL_BINS)/lupdate
folder=resources/translations
if [[ $1 == check ]]; then
    folder=$(mktemp -d)
    trap 'rm -r "$folder"' EXIT
    cp resources/translations/handlab_*.ts "$folder"
fi
for catalogue in "$folder"/handlab_*.ts; do
    only=()
    [[ $catalogue != *_en.ts ]] || only=(-pluralonly)
    "$lupdate" -silent -no-obsolete -locations none "${only[@]}" -I model model ui -ts "$catalogue" 2>/dev/null
done
if grep -B2 'type="unfinished"' "$folder"/handlab_*.ts >&2; then
    echo "These texts have no translation." >&2
    exit 1
fi
