#!/bin/bash
# One window hosts the finale as Tansy. Another types its address in the main menu, and plays the Metronome.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

start_game tansy --host --bind 127.0.0.1 --port 0 --stage pit --dev --frame-rate 30
wait_for_title tansy 'Tansy, The Orchestra Pit'
press_until tansy F5 .invulnerable

start_game understudy --frame-rate 30
choose understudy '^two players$'
choose understudy '^join a game$'
wait_for_title understudy 'Join a game'
point_at understudy '^address$'
send understudy type "$(listening_address tansy)"
press understudy Return
wait_for_title understudy 'The Understudy, The Orchestra Pit'

# The glove sweeps along the floor, trying to step in, and turns back whenever it has stopped at an edge.
direction=a
last_x=""
sweep_finds_the_boss() {
    local x
    x=$(status understudy .x)
    if [ "$x" = "$last_x" ]; then
        send understudy keyup "$direction"
        direction=$(tr ad da <<<$direction)
        send understudy keydown "$direction"
    fi
    last_x=$x
    press understudy g
    status understudy '.possessions > 0'
}
send understudy keydown s keydown "$direction"
wait_until "the Understudy to step in" sweep_finds_the_boss
send understudy keyup s keyup "$direction"

press_until understudy Escape '.title | endswith("The Understudy, paused")'
wait_for_title tansy 'Tansy, paused'
press_until understudy Escape '.title | endswith("paused") | not'

# Unlike a pause, F8 stops the game with no time limit, so both reports must end on the same tick.
wait_for_title tansy 'Tansy, The Orchestra Pit'
press_until tansy F8 'shows("at tick")'
wait_for understudy ".ticks == $(status tansy .ticks)"
stop_game tansy
wait_for_title understudy '^Paper Matinee$'
stop_game understudy

expect_report tansy '.seat == "hero" and .stage == "pit" and .possessions > 0'
expect_report understudy '.seat == "understudy" and .stage == "pit" and .possessions > 0 and .outcome == "disconnected"'
expect_report understudy ".ticks == $(jq .ticks "$work/tansy.json")"
