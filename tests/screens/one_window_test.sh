#!/bin/bash
# From the playbill, through the opening and a little of Act I, to the pause card and home: all with real keys.
# shellcheck source=tests/screens/desk.sh
. "$(dirname "$0")/desk.sh"

start_x=$(jq '.. | objects | select(.type == "start") | .x + .width / 2' "$bin/../share/paper-matinee/levels/orchard.tmj")

open tansy --screenshot "$desk/last.png"
sees tansy '^Paper Matinee$'
press tansy Return
sees tansy 'Tansy, interval'
press tansy Escape
sees tansy 'Tansy, The Painted Orchard'
press tansy Escape
sees tansy 'Tansy, paused'
press tansy Escape
sees tansy 'Tansy, The Painted Orchard'

on tansy xdotool keydown Right sleep 1.5 key Up sleep 0.5 key Escape keyup Right
sees tansy 'Tansy, paused'
press tansy Up Return
sees tansy '^Paper Matinee$'
press tansy Escape Return
ends tansy 0

reports tansy ".seat == \"hero\" and .stage == \"orchard\" and .outcome == \"quit\" and .x > $start_x"
reports tansy '.frames > 0 and .frame_ms_p99 > 0 and .takes == 3 and .corrections == 0'
grep -q PNG "$desk/last.png" || fail "no screenshot was written"
