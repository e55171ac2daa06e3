#include "base/paths.h"

#include <stdlib.h>

const char PATH_SEPARATORS[] = "/";

size_t path_root_length(const char *path)
{
    return path[0] == '/';
}

static Path path_of_player(const char *variable, const char *under_home, const char *name)
{
    const char *chosen = getenv(variable);
    if (chosen && chosen[0] == '/')
        return path_format("%s/paper-matinee/%s", chosen, name);
    const char *home = getenv("HOME");
    return path_format("%s/%s/paper-matinee/%s", home && *home ? home : ".", under_home, name);
}

Path path_player_data(const char *name)
{
    return path_of_player("XDG_DATA_HOME", ".local/share", name);
}

Path path_player_config(const char *name)
{
    return path_of_player("XDG_CONFIG_HOME", ".config", name);
}
