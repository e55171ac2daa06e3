// Whose saves, bests, medals and replays: a bot at the controls keeps its own.
#pragma once

#include "base/paths.h"

typedef enum { PROFILE_PLAYER, PROFILE_AUTOPLAY } ProfileOwner;

static inline Path profile_path(ProfileOwner owner, const char *name)
{
    return path_player_data(path_format("%s%s", owner == PROFILE_AUTOPLAY ? "autoplay/" : "", name).text);
}
