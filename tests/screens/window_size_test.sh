#!/bin/bash
# The window suits its screen, remembers the size that it is given, and leaves the compositor alone.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

# expect_window X Y WIDTH HEIGHT
expect_window() {
    local geometry
    wait_for_title player 'Paper Matinee'
    next_frame player
    geometry=$(on_display player xdotool getwindowgeometry --shell "$(window_of player)" |
        sed -En 's/^(X|Y|WIDTH|HEIGHT)=//p' | xargs)
    [ "$geometry" = "$*" ] || fail "the window is at $geometry, not $*"
}

settings=$XDG_CONFIG_HOME/paper-matinee/settings.ini
screen_size=640x400
start_game player --frame-rate 20
expect_window 0 20 640 360
! on_display player xprop -id "$(window_of player)" | grep 'BYPASS_COMPOSITOR.* = 1' ||
    fail "the window asks to bypass the compositor"
stop_game player
grep -q '^window-width = 0$' "$settings" || fail "a size that the player did not choose was saved"

start_game player --frame-rate 20
wait_for player true
send player windowsize --sync "$(window_of player)" 500 300
stop_game player
start_game player --frame-rate 20
expect_window 70 50 500 300
stop_game player

# As after playing on a larger monitor.
sed -i 's/^window-width.*/window-width = 1000/; s/^window-height.*/window-height = 1000/' "$settings"
start_game player --frame-rate 20
expect_window 120 0 400 400
stop_game player

stop_x_server player
unset 'display_of[player]'
rm "$settings" "$work/player.display"
screen_size=2400x1400
start_game player --frame-rate 10
expect_window 400 250 1600 900
stop_game player
