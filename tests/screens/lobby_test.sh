#!/bin/bash
# By the playbill alone: find a server, give its password, open an unlisted room on one of its stages, lock the
# room, and lose the line for a while. A bot comes in by the code that the company card copies.
# shellcheck source=tests/screens/desk.sh
. "$(dirname "$0")/desk.sh"

mkdir "$desk/stages"
# It differs from every stage that the player has, and so has to be fetched.
jq '(.. | objects | select(.type == "start") | .x) += 40' "$bin/../share/paper-matinee/levels/orchard.tmj" \
    >"$desk/stages/belfry.tmj"
echo periwinkle >"$desk/password"
XDG_DATA_HOME=$desk/server "$bin/matinee-server" --bind 127.0.0.1 --port 0 --stages "$desk/stages" \
    --password-file "$desk/password" >"$desk/server.out" 2>"$desk/server.err" &
server=$!
address=$(hosted_address server)
mkdir -p "$XDG_DATA_HOME/paper-matinee"
jq -n --arg address "$address" '{version: 1, servers: [$address]}' >"$XDG_DATA_HOME/paper-matinee/recent.json"

open tansy --frame-rate 15
sees tansy '^Paper Matinee$'
press tansy Down Return Down Return
sees tansy 'Join a game'
press tansy Down Return
sees tansy 'The password'
on tansy xdotool type periwinkle
press tansy Return
sees tansy 'The rooms'
press tansy Return Down Right Down Return Down Return Up Up Return
sees tansy 'Tansy, The Painted Orchard'

# While the scenery loads the server holds the stage, and a pause cannot be called during its count-in.
pauses() {
    has_title tansy 'Tansy, paused' && return
    ! has_title tansy 'The Painted Orchard' || press tansy Escape sleep 2
    return 1
}
await "the pause card" pauses
press tansy Up Up Return
sees tansy 'Room options'
press tansy Return
copied() {
    on tansy xclip -out -selection clipboard >"$desk/copied" 2>/dev/null && test -s "$desk/copied"
}
await "the copied address" copied
read -r told code <"$desk/copied" || true
[ "$told" = "$address" ] || fail "the card copied $told, not $address"

visit() {
    XDG_DATA_HOME=$desk/bot "$bin/matinee-bot" --join "$told" --room "$code" --password-file "$desk/password" \
        --as audience --skill idle --quit-after 1 2>"$desk/bot.err"
}
is_locked() {
    ! visit && grep -q locked "$desk/bot.err"
}
await "the bot come in" visit
press tansy Down Return
await "the room locked" is_locked

# A stopped server could not be cleared away, so it is started again before anything may fail.
kill -STOP "$server"
dropped=true
(sees tansy Reconnecting) || dropped=false
kill -CONT "$server"
$dropped || fail "the reconnecting card never came"
sees tansy 'Room options'

close tansy
reports tansy '.seat == "hero" and .stage == "belfry" and .resumes > 0'
compgen -G "$XDG_DATA_HOME/paper-matinee/replays/*.replay" >/dev/null || fail "no replay was kept"
