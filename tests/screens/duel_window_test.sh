#!/bin/bash
# With real keys: from the main menu to a duel on one keyboard, and through its first round. Then a host waits.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

# play_half TANSYS_READY_KEY UNDERSTUDYS_READY_KEY: with --dev, F7 folds the whole cast.
play_half() {
    wait_for pair 'shows("^choose a trick$")'
    press_until pair "$1" 'shows("^Ready\\. The Understudy")'
    press_until pair "$2" 'shows("^Ready\\. The Understudy") | not'
    wait_for_title pair 'The Bandstand'
    press pair F7
    wait_for pair 'shows("^go on$")'
}

start_game pair --dev
wait_for_title pair '^Paper Matinee$'
choose pair '^duel$'
point_at pair '^stage$'
press pair Right
choose pair '^one keyboard$'

play_half Return f
wait_for pair 'shows("^all folded") and shows("^WASD$")'
press_until pair Return 'shows("^player two is tansy$")'
play_half f space
wait_for pair 'shows("^player (one|two) takes the round$")'
stop_game pair
expect_report pair '.stage == "bandstand"'

start_game pair --duel --host --bind 127.0.0.1 --port 0
wait_for pair 'shows("^waiting for an opponent$")'
stop_game pair
