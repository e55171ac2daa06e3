// Whose saves, bests, medals and replays: a bot at the controls keeps its own.
#pragma once

#include "base/stored_file.h"

typedef enum { PROFILE_PLAYER, PROFILE_AUTOPLAY } ProfileOwner;

static inline Path profile_path(ProfileOwner owner, const char *name)
{
    return path_player_data(path_format("%s%s", owner == PROFILE_AUTOPLAY ? "autoplay/" : "", name).text);
}

// Closes the file, and passes on what it has to tell the player. True if that is nothing.
static inline bool profile_file_close(StoredFile *file, Error *notice)
{
    *notice = file->notice;
    stored_close(file);
    return notice->text[0] == '\0';
}
