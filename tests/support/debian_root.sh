# shellcheck shell=bash
# Bare Debian 12 roots for the slow checks, made by debootstrap in a scratch folder. It needs root.

((EUID == 0)) || {
    echo "This check makes a Debian root of its own, so it must be run as root." >&2
    exit 1
}
scratch=$(mktemp -d)
declare -r scratch
trap 'rm -rf --one-file-system "$scratch"' EXIT

# root_make NAME: a fresh one at $scratch/NAME, with an ordinary user called player.
root_make() {
    if [[ ! -d $scratch/bare ]]; then
        debootstrap --variant=minbase bookworm "$scratch/bare" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >"$scratch/bare.log" ||
            { tail "$scratch/bare.log" >&2 && return 1; }
        cp /etc/hosts "$scratch/bare/etc/"
        chroot "$scratch/bare" useradd --create-home player
    fi
    cp -a "$scratch/bare" "$scratch/$1"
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
