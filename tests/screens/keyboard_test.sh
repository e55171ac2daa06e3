#!/bin/bash
# The menus under a real X keymap: French, with Caps Lock and Esc swapped.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

# X key codes, which name a key's place whatever the layout.
readonly caps_lock_key=66 keypad_4=83 keypad_enter=104

start_game player --frame-rate 30
wait_for_title player '^Paper Matinee$'
on_display player setxkbmap fr -option caps:swapescape
# On a Steam Deck, text input brings up the system's keyboard.
status player '.text_input | not' >/dev/null || fail "text input is on at the title"

point_at player '^two players$'
press player $keypad_enter
wait_for_title player 'Two players'
choose player '^join as the enemy$'
point_at player '^address$'
wait_for player '.text_input and shows("the enemy, the Understudy")'
send player type wax.tst
press player $keypad_4 Left e
wait_for player 'shows("^wax[.]test$")'

press player $caps_lock_key
wait_for player '(.title | endswith("Two players")) and (.text_input | not)'

# The letters of a name are not taken for steering with W, A, S and D.
press player $caps_lock_key
choose player '^settings$'
point_at player '^name$'
wait_for player .text_input
send player type sd
point_at player '^music$'
status player 'shows("^◀$")' >/dev/null || fail "the hints have changed to other keys"
stop_game player
