#!/bin/bash
# One window hosts the finale as Tansy. Another types its address at the playbill, and plays the Metronome.
. "$(dirname "$0")/desk.sh"

open tansy --host --bind 127.0.0.1 --port 0 --stage pit --dev
open understudy
sees tansy 'Tansy, The Orchestra Pit'
press tansy F5
sees understudy '^Paper Matinee$'
press understudy Down Return Down Return
on understudy xdotool type "$(hosted_address tansy)"
press understudy Return
sees understudy 'The Understudy, The Orchestra Pit'

on understudy xdotool keydown s sleep 0.4 keyup s
on tansy xdotool key Up
on understudy xdotool sleep 1 key g sleep 0.5 key Escape
sees tansy 'Tansy, paused'
sees understudy 'The Understudy, paused'

close tansy
await "the regret that the host has gone" has_title understudy '^Paper Matinee$'
close understudy

reports tansy '.seat == "hero" and .stage == "pit" and .possessions == 1'
reports understudy '.seat == "understudy" and .stage == "pit" and .possessions == 1 and .outcome == "disconnected"'
reports understudy ".ticks == $(jq .ticks "$desk/tansy.json")"
