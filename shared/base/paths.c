#include "base/paths.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof path.text)
        path.text[0] = '\0';
    return path;
}

Path path_shipped(const char *name)
{
    const char *chosen = getenv("PAPER_MATINEE_SHARE");
    if (chosen && *chosen)
        return path_format("%s/%s", chosen, name);

    Path prefix = {{0}};
    if (readlink("/proc/self/exe", prefix.text, sizeof prefix.text - 1) < 0)
        return path_format("share/paper-matinee/%s", name);
    for (int levels_up = 0; levels_up < 2; levels_up++) {
        char *slash = strrchr(prefix.text, '/');
        if (slash)
            *slash = '\0';
    }
    bool server_alone = access(path_format("%s/share/paper-matinee", prefix.text).text, F_OK) != 0 &&
                        access(path_format("%s/share/paper-matinee-server", prefix.text).text, F_OK) == 0;
    return path_format("%s/share/paper-matinee%s/%s", prefix.text, server_alone ? "-server" : "", name);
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
