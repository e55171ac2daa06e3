#!/usr/bin/env bash
# usage: build_release.sh FOLDER
# Builds the first release's server and server benchmark there. Unless the folder is a build of that release
# already, the source comes from this repository's history.
set -euo pipefail
readonly release=9600632 folder=$1
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
    mkdir -p "$folder/source"
    git -C "$source" archive "$release" | tar -x -C "$folder/source"
    cmake -S "$folder/source" -B "$folder" -G Ninja -DMATINEE_GAME=OFF >/dev/null
fi
cmake --build "$folder" --target matinee-server server_bench >"$folder/bench-build.log" ||
    { tail -n 20 "$folder/bench-build.log" >&2 && exit 1; }
