#include "base/folder.h"

#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Not alphasort, whose order depends on the locale.
static int by_name(const struct dirent **one, const struct dirent **other)
{
    return strcmp((*one)->d_name, (*other)->d_name);
}

bool folder_walk(const char *folder, FolderVisitor *visit, void *context, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_name);
    if (count < 0)
        return errno == ENOENT || error_from_system(error, folder);
    bool goes_on = true;
    for (int index = 0; index < count; index++) {
        const char *name = entries[index]->d_name;
        if (goes_on && name[0] != '.')
            goes_on = visit(path_format("%s/%s", folder, name).text, name, context);
        free(entries[index]);
    }
    free((void *)entries);
    return true;
}
