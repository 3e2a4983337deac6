#!/usr/bin/env bash
# screenshots.sh BUILD: makes the pictures in docs/images/, with default settings.
set -euo pipefail
home=$(mktemp -d)
trap 'rm -r "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home
mkdir -p docs/images

shoot() {
    "$program" "${@:2}" --language en --size 1280x720 --export "docs/images/$1.png"
}
program=$1/bin/handlab
shoot steps "Kd 9c Kh 9s 9h" --theme dark --page steps --method regex-sorted --step 5
shoot tables --theme light --page tables
shoot rules --theme dark --page rules --rules joker

QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software HANDLAB_SNAPSHOTS=$home "$1/tests/window_tests" -silent -input tests/window/film.qml
ffmpeg -loglevel error -y -framerate 25 -i "$home/%04d.bmp" -lavfi \
    'mpdecimate=hi=64:lo=64:frac=0,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' -vsync vfr -final_delay 300 docs/images/build.gif
