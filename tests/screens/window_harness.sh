#!/bin/bash
# Helpers for tests of the real game in a real window. Each test sources this, and is given the folder of programs.
# A PLAYER is one running game. Each has an X server of its own, and so keeps the keyboard focus.
# Tests never sleep: they wait on the window's title, or on the state that the game writes for --status.
set -euo pipefail
bin=$1
work=$(mktemp -d)
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 LC_ALL=C.UTF-8
export PAPER_MATINEE_LAN=off DBUS_SESSION_BUS_ADDRESS=disabled:
# SDL unloads libdbus without shutting it down, so the sanitizer would count that library's own tables.
echo leak:libdbus-1 >"$work/leaks"
export LSAN_OPTIONS=suppressions=$work/leaks
unset DISPLAY WAYLAND_DISPLAY LANGUAGE
declare -A display_of x_server_of pid_of
timeout_seconds=90 # far longer than any wait should take
screen_size=640x360 # the window shrinks to fit, and is then cheap to draw

clean_up() {
    local running
    running=$(jobs -p)
    # shellcheck disable=SC2086
    [ -z "$running" ] || kill $running 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 "$work"/*.err >&2 2>/dev/null || true
    jq -c '.lines |= [.[]?.text]' "$work"/*.json "$work"/*.status >&2 2>/dev/null || true
    exit 1
}

# wait_until DESCRIPTION COMMAND...: polls until the command succeeds.
wait_until() {
    local description=$1 deadline=$((SECONDS + timeout_seconds))
    shift
    until "$@" >/dev/null; do
        ((SECONDS < deadline)) || fail "timed out waiting for $description"
        sleep 0.03
    done
}

# on_display PLAYER COMMAND...
on_display() {
    DISPLAY=:${display_of[$1]} "${@:2}"
}

# ---- Starting and stopping

# start_game PLAYER FLAGS...
start_game() {
    local player=$1
    shift
    if [ -z "${display_of[$player]:-}" ]; then
        Xvfb -displayfd 3 -screen 0 "${screen_size}x24" -nolisten tcp -noreset 3>"$work/$player.display" 2>/dev/null &
        x_server_of[$player]=$!
        wait_until "a display" test -s "$work/$player.display"
        display_of[$player]=$(<"$work/$player.display")
    fi
    rm -f "$work/$player.json"
    DISPLAY=:${display_of[$player]} LD_PRELOAD=${game_preload:-} "$bin/matinee" --report "$work/$player.json" \
        --status "$work/$player.status" "$@" >"$work/$player.out" 2>"$work/$player.err" &
    pid_of[$player]=$!
}

is_running() {
    kill -0 "${pid_of[$1]}" 2>/dev/null
}

has_exited() {
    ! is_running "$1"
}

# expect_exit PLAYER STATUS
expect_exit() {
    local status=0
    wait_until "$1 to exit" has_exited "$1"
    wait "${pid_of[$1]}" || status=$?
    ((status == $2)) || fail "$1 exited with status $status, not $2"
}

stop_game() {
    kill -TERM "${pid_of[$1]}"
    expect_exit "$1" 0
}

stop_x_server() {
    kill "${x_server_of[$1]}"
}

# expect_report PLAYER JQ_CONDITION
expect_report() {
    jq -e "$2" "$work/$1.json" >/dev/null || fail "$1's report does not have $2"
}

# listening_address NAME: of a host or a server whose output goes to $work/NAME.out.
listening_address() {
    wait_until "$1's address" grep -qs '^listening on ' "$work/$1.out"
    sed -n 's/^listening on //p' "$work/$1.out"
}

# ---- Waiting on state

status_is_written() {
    [ -e "$work/$1.status" ] || has_exited "$1"
}

# next_frame PLAYER: waits until the game has handled all input so far and drawn a frame, or has exited.
next_frame() {
    rm -f "$work/$1.status"
    wait_until "$1's next frame" status_is_written "$1"
}

# status PLAYER JQ_FILTER: prints it for the next frame, and fails if it is false or null.
# In the filter, shows(REGEX) is whether a line of text on the screen matches, and line(REGEX) is that line.
status() {
    next_frame "$1"
    [ -e "$work/$1.status" ] || fail "$1 has exited"
    jq -er 'def line(pattern): first(.lines[] | select(.text | test(pattern; "i"))) // null;
            def shows(pattern): line(pattern) != null; '"$2" "$work/$1.status"
}

# wait_for PLAYER JQ_CONDITION
wait_for() {
    wait_until "$1 to have $2" status "$1" "$2"
}

# window_of PLAYER [TITLE_REGEX]: prints its X id.
window_of() {
    is_running "$1" || fail "$1 has exited"
    on_display "$1" xdotool search --onlyvisible --name "${2:-Paper Matinee}" 2>/dev/null
}

# wait_for_title PLAYER REGEX
wait_for_title() {
    wait_until "\"$2\" in $1's title" window_of "$1" "$2"
}

# ---- Input. Each returns once the game has handled it.

# send PLAYER XDOTOOL_ARGUMENTS...
send() {
    on_display "$1" xdotool "${@:2}"
    next_frame "$1"
}

# press PLAYER KEY...
press() {
    local key
    for key in "${@:2}"; do
        send "$1" key "$key"
    done
}

# press_until PLAYER KEY JQ_CONDITION: for a key that the game may rightly ignore, as it does while the server
# waits for a slow client. It is pressed again only after many frames have shown no effect.
press_until() {
    local deadline=$((SECONDS + timeout_seconds)) frame
    while ((SECONDS < deadline)); do
        press "$1" "$2"
        frame=$(status "$1" .frames)
        wait_for "$1" "($3) or .frames > $frame + 60"
        ! status "$1" "$3" >/dev/null || return 0
    done
    fail "pressing $2 never gave $1 $3"
}

# Sets `place` to where the text is, and succeeds if it was there in the previous frame too.
text_is_still() {
    local previous=$place
    place=$(status "$1" "line(\"$2\") | values | \"\(.x) \(.y)\"") && [ "$place" = "$previous" ]
}

# point_at PLAYER REGEX: moves the mouse to that text, which selects it if it is a menu item.
point_at() {
    local place="" x y
    wait_until "\"$2\" on $1's screen" text_is_still "$1" "$2"
    read -r x y <<<"$place"
    send "$1" mousemove $((x + 1)) "$y" mousemove "$x" "$y"
}

# choose PLAYER REGEX: chooses a menu item by its label, wherever it is in the menu.
choose() {
    point_at "$1" "$2"
    press "$1" Return
}
