#!/bin/sh
# The shipped Tiled project is what the catalogue makes. Usage: project_test.sh TILED_PROJECT LEVELS
set -eu
made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT
"$1" "$made"
for file in paper-matinee.tiled-project object-types.xml stage.tsx; do
    diff -u "$2/$file" "$made/$file" || { echo "Out of date; run: $1 $2"; exit 1; }
done
