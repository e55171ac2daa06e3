#!/bin/bash
# A maker hosts from the editor as the Understudy, plays with a bot for a friend, edits while it waits, and
# plays the new version on the same connections.
# shellcheck source=tests/screens/window_harness.sh
source "$(dirname "$0")/../screens/window_harness.sh"

screen_size=1280x720
stage=$work/hill.tmj

# play_and_return TITLE
play_and_return() {
    wait_for maker "shows(\"^$1$\") and shows(\"^i am ready$\")"
    point_at maker '^i am ready$'
    press_until maker Return ".title | endswith(\"$1\")"
    press_until maker Escape 'shows("^the green room$")'
    point_at maker '^the green room$'
    press_until maker Return 'shows("^edit the stage$")'
}

start_game maker --edit "$stage" --name Ada --bind 127.0.0.1 --port 0 --frame-rate 20
wait_for_title maker hill
press_until maker h 'shows("^choose your role")'
choose maker '^the understudy$'
wait_for maker 'shows("^you, as the understudy$")'
start_game friend --join "$(listening_address maker)" --name Sam --autoplay --frame-rate 10
play_and_return hill

point_at maker '^edit the stage$'
press_until maker Return 'shows("^Sam is waiting in the green room")'
wait_for friend 'shows("^editing a stage$")'
send maker mousemove 1208 144 click 1
wait_for maker .text_input
send maker type 'Windy Hill'
press maker Return h
wait_for friend 'shows("^Windy Hill$")'
play_and_return 'Windy Hill'
wait_for friend '.resumes == 0 and shows("^keep the stage$")'

point_at maker '^leave$'
press_until maker Return 'shows("^confirm$")'
press_until maker Return '.title | endswith("hill.tmj")'
stop_game maker
[ ! -e "$XDG_DATA_HOME/paper-matinee/stages" ] || fail "a stage was kept unasked"
