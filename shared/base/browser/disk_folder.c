// Each tab has its own copy of the player's files, in memory, which the page stores. So the locks are the
// page's too.
#include "base/disk.h"
#include "base/page.h"

#include <stdlib.h>

struct DiskFolder {
    Path path;
    bool locked;
};

DiskFolder *disk_folder_open(const char *path)
{
    DiskFolder *folder = disk_entry(path).kind == DISK_FOLDER ? malloc(sizeof *folder) : NULL;
    if (folder)
        *folder = (DiskFolder){.path = path_format("%s", path)};
    return folder;
}

bool disk_folder_try_lock(DiskFolder *folder)
{
    folder->locked = folder->locked || page_lock(folder->path.text);
    return folder->locked;
}

void disk_folder_sync(DiskFolder *folder)
{
    (void)folder;
}

void disk_folder_close(DiskFolder *folder)
{
    if (folder && folder->locked)
        page_unlock(folder->path.text);
    free(folder);
}
