#!/usr/bin/env bash
# The peer for server_bench: what a Teeworlds server costs while two of its own stress clients play.
# It runs in a network namespace that has only loopback, so nothing can call home.
set -euo pipefail

declare -r seconds=15 address=127.0.0.1 port=8303

refuse() {
    echo "$1" >&2
    exit 1
}

if [[ ${1-} != --isolated ]]; then
    for program in /usr/games/teeworlds /usr/games/teeworlds-server Xvfb ip; do
        command -v "$program" >/dev/null || refuse "it needs the packages teeworlds, teeworlds-server, xvfb and iproute2"
    done
    unshare --net true 2>/dev/null || refuse "it needs root, to make a network namespace"
    exec unshare --net "$0" --isolated
fi
[[ $(ip -o link | wc -l) == 1 ]] || refuse "this network namespace has more than loopback"
ip link set lo up

scratch=$(mktemp -d)
declare -a children=()
trap 'kill -KILL "${children[@]}" 2>/dev/null; wait 2>/dev/null; rm -rf "$scratch"' EXIT

# Starts a program with a home of its own, and its output in the log of that name.
start() {
    local -r name=$1
    mkdir -p "$scratch/$name/.teeworlds"
    printf '127.0.0.%s 127.0.0.%s\n' 1 1 2 2 3 3 4 4 >"$scratch/$name/.teeworlds/masters.cfg"
    env -i -C "$scratch/$name" HOME="$scratch/$name" PATH=/usr/bin:/bin DISPLAY="${display-}" SDL_AUDIODRIVER=dummy \
        LP_NUM_THREADS=0 DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled: \
        "${@:2}" >"$scratch/$name.log" 2>&1 </dev/null &
    children+=($!)
}

await() {
    local -r name=$1 pattern=$2
    local -ri count=$3
    for _ in {1..300}; do
        (($(grep -acE "$pattern" "$scratch/$name.log") >= count)) && return
        sleep 0.1
    done
    refuse "the $name never said \"$pattern\""
}

# The server's CPU in nanoseconds; then the bytes and packets on loopback, and the time in microseconds.
sample() {
    echo "$(cat /proc/"${children[0]}"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }')" \
        "$(awk '$1 == "lo:" { print $2, $3 }' /proc/net/dev)" "${EPOCHREALTIME/[.,]/}"
}

start server /usr/games/teeworlds-server "sv_register 0" "bindaddr $address" "sv_port $port" "sv_map dm1" "sv_scorelimit 0"
start screen Xvfb -displayfd 1 -screen 0 640x480x24 -nolisten tcp -nolisten unix
await server 'server\]: version' 1
await screen '^[0-9]+$' 1
display=:$(grep -aE '^[0-9]+$' "$scratch/screen.log")
for player in one two; do
    start "$player" /usr/games/teeworlds "dbg_stress 1000000" "dbg_stress_server $address:$port" \
        "cl_version_server $address" "cl_show_welcome 0" "snd_enable 0" "snd_init 0" "gfx_vsync 0" "gfx_fullscreen 0" \
        "gfx_screen_width 160" "gfx_screen_height 120" "gfx_limitfps 1" "gfx_maxfps 30" "player_name $player"
done
await server "team_join player=.+ team=0" 2
sleep 4
before=$(sample)
sleep "$seconds"
after=$(sample)
if grep -aq "client dropped" "$scratch/server.log"; then
    refuse "a player was dropped"
fi
# Loopback counts 28 bytes of IP and UDP headers in each packet.
echo "$before $after" | awk '{
    elapsed = ($8 - $4) / 1e6
    printf "%.2f ms of CPU a second; %.0f UDP bytes a second for each player, both ways together\n",
        ($5 - $1) / 1e6 / elapsed, ($6 - $2 - 28 * ($7 - $3)) / 2 / elapsed
}'
