#!/bin/bash
# Closing the terminal (SIGHUP) or logging out (the X server goes) loses neither the report, the save nor the replay.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

# A run is saved from its first chalk mark, so this copy of Act I has one just after the start.
export PAPER_MATINEE_SHARE=$work/share
cp -rsL "$(realpath "$bin/../share/paper-matinee")" "$work/share"
rm "$work/share/levels/orchard.tmj"
jq 'first(.. | objects | select(.type == "start")) as $start | first(.. | objects | select(.type == "chalk-mark"))
    |= (.x = $start.x + 80 | .y = $start.y + $start.height - .height)' \
    "$bin/../share/paper-matinee/levels/orchard.tmj" >"$work/share/levels/orchard.tmj"

# play PLAYER
play() {
    XDG_DATA_HOME=$work/$1 start_game "$1" --solo --stage orchard --slot 1 --record "$work/$1.replay" --frame-rate 20
    wait_for_title "$1" 'Tansy, The Painted Orchard'
    start_x=$(status "$1" .x)
    send "$1" keydown Right
    wait_for "$1" ".x > $start_x + 200"
}

expect_nothing_lost() {
    expect_report "$1" ".outcome == \"quit\" and .x > $start_x + 200"
    "$bin/matinee-server" --verify "$work/$1.replay" >"$work/verify.out" 2>"$work/verify.err" ||
        fail "$1's replay does not verify"
    XDG_DATA_HOME=$work/$1 SDL_VIDEODRIVER=dummy "$bin/matinee" --resume --quit-after 0 2>"$work/resume.err" ||
        fail "$1's run was not saved"
}

play hangup
kill -HUP "${pid_of[hangup]}"
expect_exit hangup 0
expect_nothing_lost hangup

# Xlib ends the program, so nothing is freed.
ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0 play logout
stop_x_server logout
expect_exit logout 1
expect_nothing_lost logout
