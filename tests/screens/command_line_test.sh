#!/bin/bash
# The game's message and exit status when it cannot do what it was asked.
# shellcheck source=tests/screens/window_harness.sh
. "$(dirname "$0")/window_harness.sh"

# expect_output STATUS WORDS FLAGS...
expect_output() {
    local status=0
    "$bin/matinee" "${@:3}" >"$work/game.out" 2>"$work/game.err" || status=$?
    local stream=err
    ((status != 0)) || stream=out
    ((status == $1)) || fail "matinee ${*:3} ended with status $status, not $1"
    grep -qiF -- "$2" "$work/game.$stream" || fail "matinee ${*:3} did not say \"$2\""
}

# Every address below is this host's, so that a check that fails to refuse reaches no other server.
SDL_VIDEODRIVER=dummy "$bin/matinee" --host --bind 127.0.0.1 --port 0 --as hero --frame-rate 10 >"$work/host.out" &
address=$(listening_address host)

expect_output 0 --double-bill --help
expect_output 0 matinee --version
expect_output 2 --encore --encore
expect_output 2 'choose one' --solo --couch
expect_output 2 understudy --solo --as prompter
expect_output 2 65535 --host --bind 127.0.0.1 --port 70000
expect_output 2 HOST:PORT --join "$address" --port "${address#*:}"
expect_output 2 --dev --join "$address" --dev
expect_output 2 'needs two' --solo --double-bill
expect_output 2 'needs two' --solo --duel
expect_output 2 'needs --duel' --couch --handicap off
expect_output 2 --double-bill --couch --duel --double-bill
expect_output 2 --slot --solo --slot 4
expect_output 2 --edit --solo --edit "$work/new.tmj"
expect_output 2 --accept-key --solo --accept-key 0000
expect_output 2 --unlisted --solo --unlisted
expect_output 2 --name --solo --name "$(printf '%0200d' 0)"

unset SDL_VIDEODRIVER
XDG_RUNTIME_DIR=$work expect_output 1 display --solo

export SDL_VIDEODRIVER=dummy
expect_output 1 nowhere --solo --stage nowhere
expect_output 1 'not a stage for duels' --couch --duel --stage sea
expect_output 1 'no saved run' --resume
expect_output 1 'no saved run' --resume --slot 2 --join "$address"
expect_output 1 absent.replay --replay "$work/absent.replay"
expect_output 1 absent.password --join "$address" --password-file "$work/absent.password"
expect_output 1 "$work/absent/report.json" --quit-after 0 --report "$work/absent/report.json"
expect_output 1 "$work/absent/status.json" --status "$work/absent/status.json"
expect_output 1 port --join "${address}x"

cp -rsL "$(realpath "$bin/../share/paper-matinee")" "$work/share"
rm "$work/share/art/print/title.svg"
PAPER_MATINEE_SHARE=$work/share expect_output 1 print/title.svg
rm "$work/share/data/tuning.json"
echo '{"version": 1,' >"$work/share/data/tuning.json"
PAPER_MATINEE_SHARE=$work/share expect_output 1 tuning.json:2

expect_output 1 "${address#*:}" --host --bind 127.0.0.1 --port "${address#*:}"
expect_output 1 taken --join "$address" --as hero --quit-after 60
expect_output 1 taken --join " udp://$address/main " --as hero --quit-after 60
expect_output 1 "no room there has that code" --join "$address K7Q-M2X-P4D" --quit-after 60
