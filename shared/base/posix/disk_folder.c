#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

struct DiskFolder {
    int descriptor;
};

DiskFolder *disk_folder_open(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DiskFolder *folder = descriptor < 0 ? NULL : malloc(sizeof *folder);
    if (folder)
        folder->descriptor = descriptor;
    else if (descriptor >= 0)
        close(descriptor);
    return folder;
}

bool disk_folder_try_lock(DiskFolder *folder)
{
    return flock(folder->descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void disk_folder_sync(DiskFolder *folder)
{
    fsync(folder->descriptor);
}

void disk_folder_close(DiskFolder *folder)
{
    if (folder)
        close(folder->descriptor);
    free(folder);
}
