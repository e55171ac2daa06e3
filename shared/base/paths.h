// Where the game's own files and the player's are kept.
#pragma once

#include "base/printf_like.h"

#include <stddef.h>

typedef struct {
    char text[4096];
} Path;

// A path too long to hold comes back empty, so that using it fails instead of naming another file.
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);

// What may stand between a path's parts. Every system takes "/".
extern const char PATH_SEPARATORS[];
// The length of the "/", "C:\" or "\\server\share\" that it begins with; 0 if it is relative.
size_t path_root_length(const char *path);

// The last part of a path, and all before that: "." if there is nothing.
const char *path_name(const char *path);
Path path_folder(const char *path);

// A shipped file, such as "data/cast.json" or "levels/sea.tmj": under $PAPER_MATINEE_SHARE if that is
// set, or else under ../share/paper-matinee from the program (paper-matinee-server, without the game).
Path path_shipped(const char *name);
// Under $XDG_DATA_HOME/paper-matinee and $XDG_CONFIG_HOME/paper-matinee, or on Windows both under
// %APPDATA%/Paper Matinee. "" gives the folder itself.
Path path_player_data(const char *name);
Path path_player_config(const char *name);
