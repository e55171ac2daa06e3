# shellcheck shell=bash
# Bare Debian roots for the slow checks, made by debootstrap in a scratch folder. It needs root.

((EUID == 0)) || {
    echo "This check makes a Debian root of its own, so it must be run as root." >&2
    exit 1
}
scratch=$(mktemp -d)
declare -r scratch
trap 'rm -rf --one-file-system "$scratch"' EXIT

# root_make NAME [SUITE]: a fresh one, of Debian 12 unless told, at $scratch/NAME, with an ordinary user called player.
root_make() {
    local -r suite=${2:-bookworm}
    local -r bare=$scratch/bare-$suite
    if [[ ! -d $bare ]]; then
        debootstrap --variant=minbase "$suite" "$bare" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >"$bare.log" ||
            { tail "$bare.log" >&2 && return 1; }
        cp /etc/hosts "$bare/etc/"
        chroot "$bare" useradd --create-home player
    fi
    cp -a "$bare" "$scratch/$1"
}

# root_run NAME USER SCRIPT: its mounts and processes end with it.
root_run() {
    local -r root=$scratch/$1 user=$2 script=$3
    local home=/home/$user
    [[ $user != root ]] || home=/root
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child sh -c \
        'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec "$@"' "$root" \
        chroot --userspec "$user" "$root" env -i "HOME=$home" PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy bash -euo pipefail -c "$script"
}
