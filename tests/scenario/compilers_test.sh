#!/usr/bin/env bash
# The same seed and inputs give the same state_hash in this build as under each COMPILER:TYPE given.
set -euo pipefail
declare -r source=$1 build=$2
declare -r work=$build/compilers
declare -ra match=(--offline --skill expert --against novice --seed 7)
mkdir -p "$work"

hash_in() {
    jq -er 'select(.ticks > 3600) | .state_hash' "$1"
}

"$build/bin/matinee-bot" "${match[@]}" --record "$work/show.replay" --report "$work/played.json" >/dev/null
expected=$(hash_in "$work/played.json")

expect_same() {
    local found
    found=$(hash_in "$2")
    echo "$1: $found"
    [[ $found == "$expected" ]] || { echo "expected $expected" >&2; exit 1; }
}

for choice in "${@:3}"; do
    folder=$work/${choice/:/-}
    cmake -S "$source" -B "$folder" -DCMAKE_C_COMPILER="${choice%:*}" -DCMAKE_BUILD_TYPE="${choice#*:}" \
        -DMATINEE_GAME=OFF -DMATINEE_TESTS=OFF >/dev/null
    cmake --build "$folder" --target matinee-server >/dev/null
    "$folder/bin/matinee-server" --verify "$work/show.replay" >"$work/verified.json"
    expect_same "$choice, the same inputs" "$work/verified.json"
    # Unoptimised, a bot takes minutes over a show.
    [[ $choice == *:Release ]] || continue
    cmake --build "$folder" --target matinee-bot >/dev/null
    "$folder/bin/matinee-bot" "${match[@]}" --report "$work/played.json" >/dev/null
    expect_same "$choice, the same seed" "$work/played.json"
done
