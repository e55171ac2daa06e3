#!/bin/bash
# With real keys: from the main menu, through the opening scene and a little of Act I, to the pause menu, and out.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

start_game tansy --screenshot "$work/last.png"
wait_for_title tansy '^Paper Matinee$'
choose tansy 'play alone'
wait_for tansy 'shows("^skip$")'
press tansy Escape
wait_for_title tansy 'Tansy, The Painted Orchard'
wait_for tansy 'shows("^applause$")'
press tansy Escape
wait_for_title tansy 'Tansy, paused'
press tansy Escape
wait_for_title tansy 'Tansy, The Painted Orchard'

start_x=$(status tansy .x)
send tansy keydown Right
wait_for tansy ".x > $start_x + 100"
send tansy key Escape keyup Right
wait_for_title tansy 'Tansy, paused'
choose tansy '^leave$'
wait_for_title tansy '^Paper Matinee$'
press tansy Escape Return
expect_exit tansy 0

expect_report tansy ".seat == \"hero\" and .stage == \"orchard\" and .outcome == \"quit\" and .x > $start_x + 100"
expect_report tansy '.frames > 0 and .frame_ms_p99 > 0 and .takes == 3 and .corrections == 0'
grep -q PNG "$work/last.png" || fail "no screenshot was written"
