#!/bin/bash
# One window hosts the finale as Tansy. Another types its address at the playbill, and plays the Metronome.
# shellcheck source=tests/screens/desk.sh
. "$(dirname "$0")/desk.sh"

open tansy --host --bind 127.0.0.1 --port 0 --stage pit --dev
open understudy
sees tansy 'Tansy, The Orchestra Pit'
press tansy F5
sees understudy '^Paper Matinee$'
press understudy Down Return Down Return
sees understudy 'Join a game'
on understudy xdotool type "$(hosted_address tansy)"
press understudy Return
sees understudy 'The Understudy, The Orchestra Pit'

# Along the floor and back, grabbing all the way: the Metronome is there somewhere.
on understudy xdotool keydown s
for way in a d; do
    on understudy xdotool keydown $way key --repeat 12 --repeat-delay 100 g keyup $way
done
on understudy xdotool keyup s key Escape
sees tansy 'Tansy, paused'
sees understudy 'The Understudy, paused'

close tansy
sees understudy '^Paper Matinee$'
close understudy

reports tansy '.seat == "hero" and .stage == "pit" and .possessions > 0'
reports understudy '.seat == "understudy" and .stage == "pit" and .possessions > 0 and .outcome == "disconnected"'
reports understudy ".ticks == $(jq .ticks "$desk/tansy.json")"
