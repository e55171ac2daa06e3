#!/bin/bash
# With PAPER_MATINEE_THREADS=0 the real game plays alone, hosts and joins, and starts no thread of its own.
# The second argument is a library that logs every thread that is started, however short-lived.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

game_preload=$2
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0 PAPER_MATINEE_GPU=0

# Prints how many threads the game has started so far, apart from the one in which SDL mixes the sound.
own_threads() {
    local started mixers
    started=$(grep -c '^thread started$' "$work/$1.err" || true)
    mixers=$(cat "/proc/${pid_of[$1]}"/task/*/comm | grep -c '^SDLAudio' || true)
    echo $((started - mixers))
}

stop_without_threads() {
    (($(own_threads "$1") == 0)) || fail "$1 started $(own_threads "$1") threads"
    local -r log=$(<"$work/$1.err")
    stop_game "$1"
    [ "$log" = "$(<"$work/$1.err")" ] || fail "$1 started a thread, or warned, while quitting"
}

run_right() {
    local start_x
    wait_for_title "$1" 'Tansy, The Painted Orchard'
    start_x=$(status "$1" .x)
    send "$1" keydown Right
    wait_for "$1" ".x > $start_x + 100"
    send "$1" keyup Right
}

host_flags=(--host --bind 127.0.0.1 --port 0 --stage orchard --frame-rate 20)
start_game tansy "${host_flags[@]}"
wait_for_title tansy 'Tansy, '
(($(own_threads tansy) > 0)) || fail "the library does not see the threads of an ordinary run"
stop_game tansy

export PAPER_MATINEE_THREADS=0
start_game tansy --solo --stage orchard --record "$work/solo.replay" --frame-rate 20
run_right tansy
stop_without_threads tansy
"$bin/matinee-server" --verify "$work/solo.replay" >/dev/null || fail "the replay does not verify"

start_game tansy "${host_flags[@]}"
address=$(listening_address tansy)
# By a host name and through the main menu, since lookups and server queries have threads of their own.
start_game understudy --frame-rate 20
choose understudy '^two players$'
choose understudy '^join a game$'
point_at understudy '^address$'
send understudy type "localhost:${address#*:}"
press understudy Return
wait_for_title understudy 'The Understudy, The Painted Orchard'
run_right tansy
wait_for understudy ".ticks > $(status tansy .ticks)"
stop_without_threads understudy
stop_without_threads tansy
