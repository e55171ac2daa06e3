#!/bin/bash
# Two players and a spectator, each in a real window, spend an evening in one room by the menus alone: a duel, the
# show, and the host's own stage, changing roles between them. The host's friends are on the 150 ms line.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

# start_player PLAYER FLAGS...: with files of their own.
start_player() {
    XDG_DATA_HOME=$work/$1/data XDG_CONFIG_HOME=$work/$1/config start_game "$@" --frame-rate 20
}

give_name() {
    wait_for "$1" 'shows("^what is your name") and .text_input'
    send "$1" type "$2"
    press_until "$1" Return '.text_input | not'
}

# join PLAYER NAME
join() {
    "$bin/../test-bin/slow_line" "${address##*:}" >"$work/$1-line.out" &
    start_player "$1"
    choose "$1" '^two players$'
    choose "$1" '^join a game$'
    wait_for "$1" .text_input
    send "$1" type "$(listening_address "$1-line")"
    press "$1" Return
    give_name "$1" "$2"
}

# choose_until PLAYER REGEX JQ_CONDITION: a menu that has just appeared ignores keys at first.
choose_until() {
    point_at "$1" "$2"
    press_until "$1" Return "$3"
}

all_see() {
    local player
    for player in maker friend watcher; do
        wait_for "$player" "$1"
    done
}

# pick PLAYER KIND ITEM: the tab of that kind of match is clicked, and then one of its items is chosen.
pick() {
    choose_until "$1" '^what to play$' 'shows("^back$")'
    point_at "$1" "^$2$"
    send "$1" click 1
    choose "$1" "$3"
    all_see "shows(\"^$2$\") and (shows(\"^back$\") | not)"
}

both_ready() {
    choose_until maker '^i am ready$' 'shows("^not yet$")'
    wait_for friend 'shows("^Maker is ready$")'
    choose friend '^i am ready$'
    all_see '.title | endswith("green room") | not'
}

# swap_roles ASKER OTHER NEW_HERO
swap_roles() {
    choose_until "$1" '^swap roles$' 'shows("^waiting for .* to answer")'
    choose_until "$2" '^agree$' 'shows("^agree$") | not'
    wait_for "$3" 'shows("^you, as tansy$")'
}

# Reviews come before an ending's menu.
return_from_ending() {
    press_until maker Escape 'shows("^the green room$")'
    press_until friend Escape 'shows("^the green room$")'
    choose_until maker '^the green room$' 'shows("^everyone goes in") or shows("^wins tonight$")'
    choose_until friend '^the green room$' 'shows("^wins tonight$")'
    all_see 'shows("^wins tonight$")'
}

# One step of a duel. With --dev, F7 folds the whole cast; the keys that say "ready" also pass each result.
duel_is_over() {
    status maker '.title | endswith("curtain")' && return
    if status maker '.title | test("casting|result")'; then
        press maker Return space
        status friend '.title | endswith("curtain")' || press friend Return space
    else
        press maker F7
    fi
    false
}

# ---- The maker draws a stage, and hosts

stage=$work/maker/data/paper-matinee/stages/doorstep.tmj
mkdir -p "$(dirname "$stage")"
start_player maker --edit "$stage"
wait_for_title maker doorstep
press maker ctrl+s
wait_until "the stage to be saved" test -s "$stage"
stop_game maker

start_player maker --dev --bind 127.0.0.1 --port 0
choose maker '^two players$'
choose maker '^host a game$'
choose maker '^start hosting$'
address=$(listening_address maker)
give_name maker Maker
join friend Friend
wait_for maker 'shows("^Friend$")'
join watcher Watcher
all_see 'shows("^Maker$") and shows("^Friend$") and shows("^Watcher$")'

press watcher t
send watcher type 'good evening, 100% {jump}'
press watcher Return
all_see 'shows("^good evening, 100% \\{jump\\}$")'

# ---- A duel, to its end

pick friend Duel '^every duel stage$'
both_ready
timeout_seconds=240 wait_until "the duel to end" duel_is_over
return_from_ending
all_see 'shows("^1$") and shows("^0$")'

# ---- The show, the other way round, until they agree to stop

swap_roles friend maker friend
pick friend 'The show' '^the beginning$'
both_ready
press_until friend Escape 'shows("^skip$") | not'
press_until maker Escape 'shows("^skip$") | not'
wait_for_title friend 'Tansy, The Painted Orchard'
wait_for_title maker 'The Understudy, The Painted Orchard'
wait_for_title watcher 'The audience, The Painted Orchard'
press_until watcher z 'shows("^bravo!$")'

press_until friend Escape '.title | endswith("paused")'
choose_until maker '^settings$' '.title | endswith("settings")'
wait_for maker 'shows("resumes")'
choose friend '^resume$'
wait_for_title maker 'The Understudy, (places|The Painted)'
wait_for_title friend 'Tansy, The Painted Orchard'
press_until friend Escape '.title | endswith("paused")'
choose friend '^the green room$'
choose_until maker '^agree$' 'shows("^wins tonight$")'
all_see 'shows("^wins tonight$")'

# ---- The maker's stage, which the others must fetch

swap_roles maker friend maker
pick maker 'One stage' '^doorstep$'
both_ready
all_see '.stage == "doorstep"'
send maker keydown Right
wait_for_title maker curtain
send maker keyup Right
return_from_ending

# ---- And back to a duel

pick maker Duel '^the bandstand$'
both_ready
all_see '.stage == "bandstand"'

for player in watcher friend maker; do
    stop_game $player
    expect_report $player '.resumes == 0'
    replays=("$work/$player"/data/paper-matinee/replays/*.replay)
    ((${#replays[@]} == 4)) || fail "$player kept ${#replays[@]} replays of four matches"
    grep -qi "^name *= *$player" "$work/$player/config/paper-matinee/settings.ini" || fail "$player's name was not stored"
done
