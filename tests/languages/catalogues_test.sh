#!/usr/bin/env bash
# Every string is translated, and the programs speak as they are asked to. Takes the folder of programs.
set -euo pipefail
locale=$(dirname "${BASH_SOURCE[0]}")/../../assets/locale
declare -r bin=$1 locale
scratch=$(mktemp -d)
declare -r scratch
trap 'rm -r "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
unset LANGUAGE LC_ALL LC_MESSAGES LANG

fail() {
    echo "$1" >&2
    exit 1
}

# says WORDS STATUS [VARIABLE=VALUE]... PROGRAM [FLAG]...
says() {
    local -r words=$1
    local -ri expected=$2
    local -i status=0
    shift 2
    env "$@" >"$scratch/said" 2>&1 || status=$?
    ((status == expected)) || fail "$*: status $status"
    grep -qF -- "$words" "$scratch/said" || fail "$*: no \"$words\" in: $(cat "$scratch/said")"
}

# The {keys} that the signs leave blanks for, in order.
blanks() {
    grep -o '{[a-z]*}' | tr -d '\n'
}

"$locale/extract" "$scratch/all.pot"
for translation in "$locale"/*.po; do
    msgfmt --check --output=/dev/null "$translation"
    msgcmp --no-fuzzy-matching "$translation" "$scratch/all.pot" ||
        fail "$translation is behind the game: run assets/locale/refresh, and translate what it adds"
    [[ $(msgexec --input="$translation" 0 | tr '\0' '\n' | blanks) == \
        $(msgen "$scratch/all.pot" | msgexec 0 | tr '\0' '\n' | blanks) ]] ||
        fail "$translation has changed a word in {braces}"
    says "--lang CODE" 0 "$bin/matinee" --lang "$(basename "$translation" .po)" --help
done

says "jouer en solo" 0 LANG=fr_FR.UTF-8 "$bin/matinee" --help
says "allein spielen" 0 LC_ALL=C "$bin/matinee" --help --lang de
says "option inconnue" 2 LANG=de_DE "$bin/matinee" --nonsense --lang=fr_CA
says '"xx" is not one of en|fr|de' 2 "$bin/matinee" --lang xx
says "playing in English: $scratch/locale/de" 0 PAPER_MATINEE_SHARE="$scratch" "$bin/matinee" --lang de --help
says "print this help" 0 LANG=fr_FR.UTF-8 "$bin/matinee-server" --help
says "print this help" 0 LANG=fr_FR.UTF-8 "$bin/matinee-bot" --help

mkdir "$scratch/paper-matinee"
echo "language = Deutsch" >"$scratch/paper-matinee/settings.ini"
says "allein spielen" 0 LANG=fr_FR.UTF-8 "$bin/matinee" --help
says "play alone" 0 "$bin/matinee" --lang en --help
