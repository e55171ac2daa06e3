// Whose saves, bests, medals and replays: a bot at the controls keeps its own.
#pragma once

#include "base/paths.h"

typedef enum { SAVES_OF_PLAYER, SAVES_OF_AUTOPLAY } SavesOwner;

static inline Path owner_path(SavesOwner owner, const char *name)
{
    return path_player_data(path_format("%s%s", owner == SAVES_OF_AUTOPLAY ? "autoplay/" : "", name).text);
}
