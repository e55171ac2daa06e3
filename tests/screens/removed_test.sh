#!/bin/bash
# A player whom the operator removes can read why, whether they joined by the menus or by --join.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

XDG_DATA_HOME=$work/server "$bin/matinee-server" --bind 127.0.0.1 --port 0 --control "$work/control" \
    >"$work/server.out" 2>"$work/server.err" &
address=$(listening_address server)

operator() {
    "$bin/matinee-server" --control "$work/control" --do "$1" >"$work/operator.err" || fail "could not $1"
}

# kick_from_match NAME FLAGS...
kick_from_match() {
    start_game "$1" --join "$address" --room "$1" --name "$1" --stage orchard --frame-rate 20 "${@:2}"
    wait_for_title "$1" 'Tansy, The Painted Orchard'
    operator "kick $1"
}

expect_failure() {
    expect_exit "$1" 1
    grep -q "operator has removed you" "$work/$1.err" || fail "$1's stderr does not give the reason"
}

# The game waits to be read, and then exits as scripts expect, with nobody to dismiss it.
kick_from_match reader
wait_for reader 'shows("removed you") and shows("closes by itself")'
expect_failure reader

kick_from_match script --quit-after 300
expect_failure script

# The letters of an address are not taken for steering with W, A, S and D.
start_game guest --name Guest --frame-rate 20
choose guest '^two players$'
choose guest '^join a game$'
wait_for guest .text_input
send guest type "$address sawdust"
press guest Return
wait_for guest 'shows("^wins tonight$")'
status guest 'shows("^▲$")' >/dev/null || fail "the hints have changed to other keys"
operator "ban Guest"
wait_for guest 'shows("banned") and shows("^back$")'
stop_game guest
