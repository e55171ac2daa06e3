#include "base/paths.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

const char PATH_SEPARATORS[] = "/\\";

static bool is_separator(char character)
{
    return character == '/' || character == '\\';
}

static size_t after_next_separator(const char *path, size_t from)
{
    from += strcspn(path + from, PATH_SEPARATORS);
    return from + (path[from] != '\0');
}

size_t path_root_length(const char *path)
{
    if (is_separator(path[0]) && is_separator(path[1]))
        return after_next_separator(path, after_next_separator(path, 2)); // \\server\share\ is all root
    size_t drive = (path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z' && path[1] == ':' ? 2 : 0;
    return is_separator(path[drive]) ? drive + 1 : drive;
}

Path path_player_data(const char *name)
{
    const char *folder = getenv("APPDATA");
    Path path = path_format("%s/Paper Matinee/%s", folder && *folder ? folder : ".", name);
    for (char *at = path.text; (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

Path path_player_config(const char *name)
{
    return path_player_data(name);
}
