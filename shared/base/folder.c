#include "base/folder.h"

#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool folder_walk(const char *folder, FolderVisitor *visit, void *context, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return errno == ENOENT || error_set(error, "%s: %s", folder, strerror(errno));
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
