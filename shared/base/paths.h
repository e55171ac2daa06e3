// Where the game's own files and the player's are kept.
#pragma once

typedef struct {
    char text[4096];
} Path;

// A path too long to hold comes back empty, so that using it fails instead of naming another file.
Path path_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The last part of a path, and all before that: "." if there is nothing.
const char *path_name(const char *path);
Path path_folder(const char *path);

// A shipped file, such as "data/cast.json" or "levels/sea.tmj": under $PAPER_MATINEE_SHARE if that is
// set, or else under ../share/paper-matinee from the program (paper-matinee-server, without the game).
Path path_shipped(const char *name);
// Under $XDG_DATA_HOME/paper-matinee and $XDG_CONFIG_HOME/paper-matinee; "" gives the folder itself.
Path path_player_data(const char *name);
Path path_player_config(const char *name);
