#!/usr/bin/env bash
# Follows the manual's recipes in a copy of the source.
# The hopper is the first release's, which must always build; the bellows are read from today's manual.
set -euo pipefail
declare -r source=$1 work=$2
declare -r tree=$work/source bot=$work/build/bin/matinee-bot

fail() {
    echo "$*" >&2
    exit 1
}

# The Nth block of C in the manual.
recipe() {
    awk -v wanted="$1" '/^ *```/ { inside = $1 == "```c" && ++count == wanted; next } inside { sub(/^   /, ""); print }' \
        "$source/docs/extending.md"
}

# Appends an entry to a list that is one macro.
append_to_macro() {
    sed -i "/^#define $2(/,/[^\\\\]\$/ { /[^\\\\]\$/ s/\$/ $3/ }" "$tree/$1"
}

# A floor, a wall too high to jump, and an exit on top of it. The argument is a list of further objects.
stage() {
    jq -n --argjson objects "$1" '{
        orientation: "orthogonal", width: 40, height: 18, tilewidth: 40, tileheight: 40,
        properties: [{name: "version", type: "int", value: 2}],
        tilesets: [{firstgid: 1, tiles: [{id: 0, type: "solid"}]}],
        layers: [
            {type: "tilelayer", name: "tiles",
             data: [range(18) as $row | range(40) | if $row >= 15 or (. >= 20 and $row >= 8) then 1 else 0 end]},
            {type: "objectgroup", name: "objects", objects: ([
                {id: 1, type: "start", x: 120, y: 600},
                {id: 2, type: "exit", x: 1200, y: 200, width: 80, height: 120}] + $objects)}]}'
}

rm -rf "$tree"
mkdir -p "$tree"
cp -a "$source"/{CMakeLists.txt,LICENSE,README.md,assets,client,cmake,deploy,docs,levels,packaging,server,shared} "$tree"

recipe 1 | cmp - "$source/tests/compatibility/first-release/hopper.c.txt"
append_to_macro shared/data/cast.h BEHAVIOURS 'X(HOPPER, hopper)'
recipe 1 >"$tree/shared/sim/behaviours/hopper.c"
jq '.parts.hopper = (.parts.clacker | .behaviour = "hopper")' "$source/assets/data/cast.json" >"$tree/assets/data/cast.json"

append_to_macro shared/data/level.h THING_KINDS 'MACHINE(BELLOWS)'
recipe 2 >"$tree/shared/sim/machines/bellows.c"

cmake -S "$tree" -B "$work/build" -DCMAKE_BUILD_TYPE=None -DMATINEE_GAME=OFF -DMATINEE_TESTS=OFF -DMATINEE_WERROR=ON >/dev/null
cmake --build "$work/build" --target matinee-bot matinee-server >/dev/null

cd "$work"
hopper='{"id": 3, "type": "hopper", "x": 320, "y": 524, "width": 200, "height": 76}'
bellows() {
    echo '{"id": 4, "type": "bellows", "x": 720, "y": 560, "width": 80, "height": 40, "properties": [
        {"name": "period", "type": "int", "value": 90}, {"name": "lift", "type": "int", "value": '"$1"'}]}'
}
stage "[$hopper, $(bellows 1400)]" >crossing.tmj
stage "[$hopper, $(bellows 300)]" >weak.tmj
stage "[$hopper, $(bellows 9000)]" >faulty.tmj

"$bot" --prove crossing.tmj --record proof.replay >/dev/null || fail "the prover did not use the bellows"
"$work/build/bin/matinee-server" --verify proof.replay | jq -e '.outcome == "won"' >/dev/null || fail "the proof does not replay"
"$bot" --offline --stage crossing.tmj --quit-after 60 --report won.json >/dev/null
jq -e '.outcome == "won"' won.json >/dev/null || fail "the bot did not use the bellows"
"$bot" --offline --stage weak.tmj --quit-after 20 --report stuck.json >/dev/null
jq -e '.outcome != "won"' stuck.json >/dev/null || fail "the bellows' own setting changed nothing"
! "$bot" --offline --stage faulty.tmj 2>refusal.txt || fail "a setting out of range was accepted"
grep -q 'object 4: lift: ' refusal.txt || fail "the refusal does not name the setting: $(cat refusal.txt)"
