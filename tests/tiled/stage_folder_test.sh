#!/bin/bash
# The real server and bot, with a folder of stages as people make them. Usage: stage_folder_test.sh BIN LEVELS
set -euo pipefail
bin=$1
base=$2/rehearsal.tmj
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; wait; rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/home XDG_CONFIG_HOME=$work/home LANGUAGE=en
mkdir "$work/stages"
cd "$work"

fail() {
    echo "$1" >&2
    exit 1
}

# with_object JSON: the base stage with one more object.
with_object() {
    jq "(.layers | map(.type) | index(\"objectgroup\")) as \$at | .layers[\$at].objects += [$1]" "$base"
}

# An exit over the start ends each at once. Its size differs, so that no two have one hash.
names=('Two Words' été море горы a-very-long-walk-in-the-painted-wood-{1,2})
for at in "${!names[@]}"; do
    with_object "{id: 900, type: \"exit\", x: 0, y: 0, width: $((1000 + at)), height: 720}" >"stages/${names[at]}.tmj"
done
with_object '{id: 900, type: "dressing", name: "gazebo", x: 0, y: 0},
             {id: 901, type: "dressing", name: "folly", x: 0, y: 0}' >stages/undressed.tmj
{
    cat "$base"
    head -c $((16 << 20)) /dev/zero | tr '\0' ' '
} >stages/huge.tmj

"$bin/matinee-server" --check stages/undressed.tmj 2>&1 | grep 'undressed.tmj: dressing: .*"folly", "gazebo"' ||
    fail "--check does not name the unknown dressing"
"$bin/matinee-server" --check stages/huge.tmj 2>&1 | grep 'huge.tmj: too big to fetch' ||
    fail "--check does not say that the stage is too big"
with_object '{id: 900, type: "a\u001b[2J\nb", x: 0, y: 0}' >escape.tmj
! "$bin/matinee-server" --check escape.tmj 2>escape.err || fail "an unknown type passes"
grep -F 'a\x1b[2J\x0ab' -i escape.err || fail "control characters are not escaped"

"$bin/matinee-server" --bind 127.0.0.1 --port 0 --stages stages >server.log 2>&1 &
server=$!
until address=$(grep -om1 '127\.0\.0\.1:[0-9]*' server.log); do
    kill -0 "$server" || fail "the server stopped: $(cat server.log)"
    sleep 0.05
done
grep 'undressed.tmj: dressing' server.log || fail "the server does not warn of the dressing"
grep 'huge.tmj: too big' server.log || fail "the server does not warn of the size"

bots=()
for at in "${!names[@]}"; do
    "$bin/matinee-bot" --join "$address" --room "room $at" --stage "${names[at]}" --as hero >"$at.json" &
    bots+=($!)
done
for bot in "${bots[@]}"; do
    wait "$bot" || fail "a bot failed"
done
played=$(jq -sr 'map(.stage) | join(",")' ./?.json)
[[ $played == 'Two Words,été,море,горы,a-very-long-wa~'*wood-1,a-very-long-wa~*wood-2 ]] ||
    fail "the bots played $played"
