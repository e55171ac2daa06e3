#!/bin/bash
# A stage is built in the real window with a real mouse and keys, survives a crash, is played, saved and
# proved, and is then fetched from a server and won by two players who have no copy of it.
# shellcheck source=tests/screens/window_harness.sh
source "$(dirname "$0")/../screens/window_harness.sh"

screen_size=1280x720
stage=$work/stages/ditch.tmj
mkdir "$work/stages"

# Where a new stage's cell (COLUMN ROW) is in the window, as arguments for xdotool.
at() {
    echo mousemove $((246 + 20 * $1)) $((76 + 20 * $2))
}

# drag BUTTON COLUMN ROW COLUMN ROW
drag() {
    # shellcheck disable=SC2046
    send builder $(at "$2" "$3") mousedown "$1" $(at "$4" "$5") mouseup "$1"
}

click() {
    send builder mousemove "$1" "$2" click 1
}

# answer ROW TEXT: types into that row of the panel.
answer() {
    click 1208 $((144 + 24 * $1))
    send builder type "$2"
    press builder Return
}

has_autosave_with() {
    grep -qs "$1" "$XDG_DATA_HOME"/paper-matinee/bench/unsaved-*.json
}

start_game builder --edit "$stage" --frame-rate 10
wait_for_title builder 'ditch.tmj$'
click 640 300 # which also gives the window the keyboard
press builder ctrl+z r
drag 1 10 21 14 20 # a step
drag 3 18 22 20 25 # a ditch, cut with the right button
press builder 5
drag 1 24 21 27 21 # a Clacker, and its patrol
drag 1 28 21 30 21 # its right-hand handle
answer 1 50        # its speed
press builder Escape
answer 7 48 # the stage's width
answer 0 'The Ditch'
wait_until "an autosave" has_autosave_with 'The Ditch'

kill -KILL "${pid_of[builder]}"
wait "${pid_of[builder]}" 2>/dev/null || true
[ ! -e "$stage" ] || fail "the stage was written without being saved"
start_game builder --edit "$stage" --frame-rate 10
wait_for_title builder 'Unsaved work'
send builder mousemove 640 200
press builder Return p
wait_for_title builder 'Test play'
press builder p
wait_for_title builder 'ditch.tmj, unsaved$'
press builder ctrl+s o
wait_for_title builder 'ditch.tmj [^ ]* It can be won'
press builder Return
wait_for_title builder "The bot's route"
stop_game builder

jq -e '.width == 48 and (.layers[1].objects[] | select(.type == "clacker")
       | .x == 960 and .width == 240 and (.properties[] | select(.name == "speed").value) == 50)' "$stage" >/dev/null ||
    fail "the Clacker is not as it was put"
# Four rows of floor, two walls, the step, and less the ditch.
"$bin/matinee-server" --check "$stage" | jq -e '.solid_tiles == 4 * 48 + 4 * 22 + 10 - 12' >/dev/null ||
    fail "the ground is not as it was painted"
others=$(find "$XDG_DATA_HOME" -type f ! -path '*/bench/*')
[ -z "$others" ] || fail "the editor wrote $others"

"$bin/matinee-server" --bind 127.0.0.1 --port 0 --stages "$work/stages" >"$work/server.out" 2>"$work/server.err" &
address=$(listening_address server)

has_fetched() {
    (($(cat "$work"/server.* | grep -c 'fetched the stage "ditch"') == $1))
}

# play NAME SEAT SKILL
play() {
    XDG_DATA_HOME=$work/$1 "$bin/matinee-bot" --join "$address" --as "$2" --stage ditch --skill "$3" \
        --quit-after "$timeout_seconds" --report "$work/$1.json" >/dev/null 2>"$work/$1.err" &
    pid_of[$1]=$!
}

play friend understudy idle
wait_until "the friend fetch the stage" has_fetched 1
play hero hero expert
wait_until "the hero fetch the stage" has_fetched 2
expect_exit hero 0
expect_exit friend 0
expect_report hero '.outcome == "won" and .stage == "ditch" and .seat == "hero"'
expect_report friend '.outcome == "won" and .stage == "ditch" and .seat == "understudy"'
