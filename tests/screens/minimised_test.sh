#!/bin/bash
# A minimised window shows no frames, whichever screen is open, and a hosted room plays on.
# There is no window manager here, so the window is unmapped, which is how one minimises it.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

minimise() {
    wait_for "$1" '.frames > 0'
    window=$(window_of "$1")
    send "$1" windowunmap "$window"
    wait_for "$1" .hidden
    frames=$(status "$1" .frames)
}

restore() {
    status "$1" ".frames == $frames" >/dev/null || fail "$1 showed frames while minimised"
    send "$1" windowmap "$window"
    wait_for "$1" ".frames > $frames"
}

for flags in "" "--edit $work/new.tmj"; do
    # shellcheck disable=SC2086
    start_game player --frame-rate 20 $flags
    minimise player
    next_frame player
    restore player
    stop_game player
done

start_game player --host --bind 127.0.0.1 --port 0 --as understudy --stage orchard --frame-rate 20
wait_for_title player 'rehearsal'
minimise player
"$bin/matinee-bot" --join "$(listening_address player)" --as hero --skill idle >/dev/null 2>"$work/bot.err" &
wait_for player '.stage == "orchard" and .ticks > 60 and (.title | endswith("The Painted Orchard"))'
restore player
stop_game player
