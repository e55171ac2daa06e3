#include "base/paths.h"

#include "base/disk.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

const char *path_name(const char *path)
{
    const char *name = path + path_root_length(path);
    for (const char *separator; (separator = strpbrk(name, PATH_SEPARATORS));)
        name = separator + 1;
    return name;
}

Path path_folder(const char *path)
{
    int length = (int)(path_name(path) - path);
    if (length == 0)
        return path_format(".");
    return path_format("%.*s", length > (int)path_root_length(path) ? length - 1 : length, path);
}

Path path_shipped(const char *name)
{
    const char *chosen = getenv("PAPER_MATINEE_SHARE");
    if (chosen && *chosen)
        return path_format("%s/%s", chosen, name);

    Path prefix = path_folder(path_folder(disk_program_path().text).text);
    Path game = path_format("%s/share/paper-matinee", prefix.text);
    Path server = path_format("%s-server", game.text);
    bool server_alone =
        disk_entry(game.text).kind == DISK_MISSING && disk_entry(server.text).kind == DISK_FOLDER;
    return path_format("%s/%s", server_alone ? server.text : game.text, name);
}
