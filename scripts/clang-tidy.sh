#!/usr/bin/env bash
# clang-tidy.sh BUILD [FILE...]: lints those C++ files, or all that the build compiles. Any warning fails.
set -euo pipefail
build=$1
shift
# Clang cannot read GCC's precompiled headers, so it gets the compile commands without them.
mkdir -p "$build/tidy"
sed -E 's/ -Winvalid-pch -include [^ ]+cmake_pch\.hxx//; s/ -mno-direct-extern-access//' \
    "$build/compile_commands.json" >"$build/tidy/compile_commands.json"
if (($# == 0)); then
    mapfile -t files < <(find app model ui tests -name '*.cpp')
    set -- "${files[@]}"
fi
# Compiler warnings are the build's job, hence -w.
printf '%s\n' "$@" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 clang-tidy-19 -p "$build/tidy" --quiet --extra-arg=-w 2>&1 |
    { grep -v 'warnings\? generated\.$' || true; }
echo "clang-tidy: $# files, no warning"
