#!/usr/bin/env bash
# screenshots.sh PROGRAM: makes the pictures in docs/images/, with default settings.
set -euo pipefail
home=$(mktemp -d)
trap 'rm -r "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home
mkdir -p docs/images

shoot() {
    "$program" "${@:2}" --language en --size 1280x720 --export "docs/images/$1.png"
}
program=$1
shoot build "As 5s 3h Ac" --theme light
shoot steps "Kd 9c Kh 9s 9h" --theme dark --page steps --method regex-sorted --step 5
shoot tables --theme light --page tables
shoot rules --theme dark --page rules --rules joker
