#!/bin/bash
# What the game says, and its status, when it cannot do what it was asked.
# shellcheck source=tests/screens/desk.sh
. "$(dirname "$0")/desk.sh"

# answers STATUS WORDS FLAGS...
answers() {
    local status=0
    "$bin/matinee" "${@:3}" >"$desk/said.out" 2>"$desk/said.err" || status=$?
    local stream=err
    ((status != 0)) || stream=out
    ((status == $1)) || fail "matinee ${*:3} ended with status $status, not $1"
    grep -qiF -- "$2" "$desk/said.$stream" || fail "matinee ${*:3} did not say \"$2\""
}

# Every address below is this host's, so that a check that fails to refuse troubles nobody else.
SDL_VIDEODRIVER=dummy "$bin/matinee" --host --bind 127.0.0.1 --port 0 --as hero --frame-rate 10 >"$desk/host.out" &
address=$(hosted_address host)

answers 0 --double-bill --help
answers 0 matinee --version
answers 2 --encore --encore
answers 2 'choose one' --solo --couch
answers 2 understudy --solo --as prompter
answers 2 65535 --host --bind 127.0.0.1 --port 70000
answers 2 HOST:PORT --join "$address" --port "${address#*:}"
answers 2 --dev --join "$address" --dev
answers 2 'needs two' --solo --double-bill
answers 2 --slot --solo --slot 4
answers 2 --edit --solo --edit "$desk/new.tmj"
answers 2 --accept-key --solo --accept-key 0000
answers 2 --unlisted --solo --unlisted
answers 2 --name --solo --name "$(printf '%0200d' 0)"

unset SDL_VIDEODRIVER
XDG_RUNTIME_DIR=$desk answers 1 display --solo

export SDL_VIDEODRIVER=dummy
answers 1 nowhere --solo --stage nowhere
answers 1 'no saved run' --resume
answers 1 'no saved run' --resume --slot 2 --join "$address"
answers 1 absent.replay --replay "$desk/absent.replay"
answers 1 absent.password --join "$address" --password-file "$desk/absent.password"
answers 1 "$desk/absent/report.json" --quit-after 0 --report "$desk/absent/report.json"
answers 1 port --join "${address}x"

cp -rsL "$(realpath "$bin/../share/paper-matinee")" "$desk/share"
rm "$desk/share/art/print/title.svg"
PAPER_MATINEE_SHARE=$desk/share answers 1 print/title.svg
rm "$desk/share/data/tuning.json"
echo '{"version": 1,' >"$desk/share/data/tuning.json"
PAPER_MATINEE_SHARE=$desk/share answers 1 tuning.json:2

answers 1 "${address#*:}" --host --bind 127.0.0.1 --port "${address#*:}"
answers 1 taken --join "$address" --as hero --quit-after 60
