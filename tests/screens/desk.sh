#!/bin/bash
# Private displays, real windows and real keys. Sourced by each test, which is given the folder of programs.
set -euo pipefail
bin=$1
desk=$(mktemp -d)
export XDG_DATA_HOME=$desk/data XDG_CONFIG_HOME=$desk/config SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 LC_ALL=C.UTF-8
# No test calls out to the local network.
export PAPER_MATINEE_LAN=off
export DBUS_SESSION_BUS_ADDRESS=disabled:
# SDL unloads libdbus without shutting it down, so the sanitizer would count that library's own tables.
echo leak:libdbus-1 >"$desk/leaks"
export LSAN_OPTIONS=suppressions=$desk/leaks
unset DISPLAY WAYLAND_DISPLAY LANGUAGE
declare -A display_of pid_of
patience=90 # seconds

clear_desk() {
    local running
    running=$(jobs -p)
    # shellcheck disable=SC2086
    [ -z "$running" ] || kill $running 2>/dev/null || true
    wait
    rm -rf "$desk"
}
trap clear_desk EXIT

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 "$desk"/*.err "$desk"/*.json >&2 2>/dev/null || true
    exit 1
}

# await WHAT COMMAND...: gives up only after far longer than the slowest machine needs.
await() {
    local what=$1 give_up=$((SECONDS + patience))
    shift
    until "$@" >/dev/null; do
        ((SECONDS < give_up)) || fail "never saw $what"
        sleep 0.1
    done
}

# Each PLAYER below has a display of their own, and so keeps the keyboard's focus.
on() {
    DISPLAY=:${display_of[$1]} "${@:2}"
}

# open PLAYER FLAGS...
open() {
    local player=$1
    shift
    if [ -z "${display_of[$player]:-}" ]; then
        Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$desk/$player.display" 2>/dev/null &
        await "a display" test -s "$desk/$player.display"
        display_of[$player]=$(cat "$desk/$player.display")
    fi
    DISPLAY=:${display_of[$player]} "$bin/matinee" --report "$desk/$player.json" "$@" \
        >"$desk/$player.out" 2>"$desk/$player.err" &
    pid_of[$player]=$!
}

has_title() {
    kill -0 "${pid_of[$1]}" || fail "$1's game has ended"
    on "$1" xdotool search --onlyvisible --name "$2" 2>/dev/null
}

# sees PLAYER PATTERN: waits until their window's title matches.
sees() {
    await "\"$2\" in $1's title" has_title "$1" "$2"
}

press() {
    on "$1" xdotool key "${@:2}"
}

# ends PLAYER STATUS: waits for their game to end by itself.
ends() {
    local status=0
    wait "${pid_of[$1]}" || status=$?
    ((status == $2)) || fail "$1's game ended with status $status, not $2"
}

close() {
    kill -TERM "${pid_of[$1]}"
    ends "$1" 0
}

# reports PLAYER JQ_CONDITION
reports() {
    jq -e "$2" "$desk/$1.json" >/dev/null || fail "$1's report does not have $2"
}

hosted_address() {
    await "a port" grep -qs '^listening on ' "$desk/$1.out"
    sed -n 's/^listening on //p' "$desk/$1.out"
}
