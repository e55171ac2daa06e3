#!/usr/bin/env bash
# No program or library given calls a function that Ubuntu 22.04's SDL lacks. SDL's headers say when each arrived.
set -euo pipefail
declare -r oldest='SDL=2.0.20 SDL_image=2.0.5 SDL_mixer=2.0.4 SDL_ttf=2.0.18'
headers=$(pkg-config --variable=includedir sdl2)/SDL2

newer_functions() {
    awk -v oldest="$oldest" '
        function number(version, part) { split(version, part, "."); return part[1] * 1e6 + part[2] * 1e3 + part[3] }
        BEGIN { split(oldest, pairs); for (at in pairs) { split(pairs[at], pair, "="); limit[pair[1]] = number(pair[2]) } }
        /\\since .* since SDL/ { newer = number($NF) > limit[$(NF - 1)] }
        /DECLSPEC/ { if (newer && match($0, /(SDL|IMG|Mix|TTF)_[A-Za-z0-9_]+ *\(/)) print substr($0, RSTART, RLENGTH - 1); newer = 0 }
    ' "$headers"/*.h | tr -d ' '
}

newer=$(newer_functions)
grep -qx SDL_GameControllerPath <<<"$newer" || { echo "The headers in $headers do not date their functions." >&2; exit 1; }
status=0
for file in "$@"; do
    if nm -D --undefined-only --format=just-symbols "$file" | cut -d@ -f1 | grep -Fx "$newer"; then
        echo "$file calls those, which are newer than $oldest" >&2
        status=1
    fi
done
exit $status
