#!/usr/bin/env bash
# clang-tidy.sh BUILD: lints all our C++ files, in the batches in which that build compiles them. Any warning fails.
set -euo pipefail
build=$1
ours="$PWD/(app|model|ui|tests)/"
# Clang does not know this flag of GCC's.
mkdir -p "$build/tidy"
sed 's/ -mno-direct-extern-access//' "$build/compile_commands.json" >"$build/tidy/compile_commands.json"

units() {
    sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$build/compile_commands.json" | sort -u | while read -r file; do
        if [[ $file =~ ^$ours ]] || { [[ $file == */Unity/* ]] && grep -qE "^#include \"$ours" "$file"; }; then
            echo "$file"
        fi
    done
}

# Compiler warnings are the build's job, hence -w.
tidy() {
    xargs -r -d '\n' -P "$(getconf _NPROCESSORS_ONLN)" -n 1 \
        clang-tidy-19 -p "$build/tidy" --quiet --extra-arg=-w --header-filter="^$ours" "$@" 2>&1 |
        { grep -v 'warnings\? generated\.$' || true; }
}

units | tidy
# Two checks look only at the file that is named, and so see nothing in a batch.
{ grep -rlE --include='*.cpp' '^ *(using [A-Za-z:]+::\w+;|namespace \w+ = )' app model ui tests || true; } |
    tidy --checks='-*,misc-unused-using-decls,misc-unused-alias-decls'
echo "clang-tidy: $(units | wc -l) batches and files, no warning"
