#!/bin/bash
# The editor's shortcuts under real keyboard layouts. Two digits are an X key code, which names a key's place.
# shellcheck source=tests/screens/window_harness.sh
source "$(dirname "$0")/../screens/window_harness.sh"

start_game maker --edit "$work/stage.tmj" --frame-rate 20
wait_for_title maker stage.tmj
send maker mousemove 2 2

use_layout() {
    on_display maker setxkbmap "$1"
    press maker Shift_L # X sends the new layout with the next key
}

# expect KEY JQ_CONDITION
expect() {
    press maker "$1"
    status maker "$2" >/dev/null || fail "after $1, the editor does not have $2"
}

use_layout ru,us
expect 27 'shows("^Drag out a block")' # R
press maker 37+39                      # Ctrl+S
[ -f "$work/stage.tmj" ] || fail "Ctrl+S does not save under a Russian layout"

use_layout gr
press maker 56                         # B
expect 25 'shows("^Stood on from")'    # W
expect 24 'shows("^Floors, walls")'    # Q, which types ";"

use_layout fr
expect 15 'shows("^Floors, walls") and .zoom == 2' # "-", and not slot 6
expect 21 '.zoom == 3'                             # "="
expect 50+15 'shows("^Fires corks") and .zoom == 3' # "6"
expect 10 'shows("^Floors, walls")'                # "&", which is slot 1
stop_game maker
