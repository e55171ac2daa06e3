#!/bin/bash
# By the menus alone: find a server, give its password, create an unlisted room on one of its stages, lock the room,
# and lose the connection for a while. A bot joins by the code that the room options copy.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

mkdir "$work/stages"
# It differs from every stage that the player has, and so has to be fetched.
jq '(.. | objects | select(.type == "start") | .x) += 40' "$bin/../share/paper-matinee/levels/orchard.tmj" \
    >"$work/stages/belfry.tmj"
echo periwinkle >"$work/password"
XDG_DATA_HOME=$work/server "$bin/matinee-server" --bind 127.0.0.1 --port 0 --stages "$work/stages" \
    --password-file "$work/password" >"$work/server.out" 2>"$work/server.err" &
server=$!
address=$(listening_address server)
mkdir -p "$XDG_DATA_HOME/paper-matinee"
jq -n --arg address "$address" '{version: 1, servers: [$address]}' >"$XDG_DATA_HOME/paper-matinee/recent.json"

start_game tansy --frame-rate 15
choose tansy '^two players$'
choose tansy '^join a game$'
choose tansy "^$address$"
wait_for_title tansy '[Pp]assword'
send tansy type periwinkle
press tansy Return
choose tansy '^create a room$'
point_at tansy '^show in the room list$'
press tansy Right
choose tansy '^create the room$'
wait_for tansy 'shows("^what is your name")'
send tansy type Upstage
press_until tansy Return 'shows("^Upstage$") and (.text_input | not)'
choose tansy '^what to play$'
press tansy Right
choose tansy '^on the server$'
wait_for tansy 'shows("^one stage$")'
choose tansy '^start alone$'
wait_for_title tansy 'Tansy, The Painted Orchard'

press_until tansy Escape '.title | endswith("Tansy, paused")'
choose tansy '^room options$'
choose tansy '^copy the link$'
copied() {
    on_display tansy xclip -out -selection clipboard >"$work/copied" 2>/dev/null && test -s "$work/copied"
}
wait_until "the copied link" copied
link=$(cat "$work/copied")
[[ $link == "udp://$address/#room="*"&as=understudy&key="* ]] || fail "the menu copied $link, for $address"

bot_joins() {
    XDG_DATA_HOME=$work/bot "$bin/matinee-bot" --join "$link" --password-file "$work/password" \
        --as audience --skill idle --quit-after 1 2>"$work/bot.err"
}
is_locked() {
    ! bot_joins && grep -q locked "$work/bot.err"
}
wait_until "the bot to join" bot_joins
choose tansy '^lock the room$'
wait_until "the room to be locked" is_locked

# A stopped server could not be killed, so it is started again before anything may fail.
kill -STOP "$server"
dropped=true
(wait_for_title tansy Reconnecting) || dropped=false
kill -CONT "$server"
$dropped || fail "the reconnecting dialog never appeared"
wait_for_title tansy 'Room options'

stop_game tansy
expect_report tansy '.seat == "hero" and .stage == "belfry" and .resumes > 0'
compgen -G "$XDG_DATA_HOME/paper-matinee/replays/*.replay" >/dev/null || fail "no replay was kept"
