// Windows cannot lock a folder. The lock is an event that is named after the folder: whoever creates it holds
// it, and it goes when its holder ends, however that happens.
#include "base/disk.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <windows.h>

struct DiskFolder {
    char lock_name[80];
    HANDLE lock;
};

DiskFolder *disk_folder_open(const char *path)
{
    DiskEntry entry = disk_entry(path);
    if (entry.kind != DISK_FOLDER) {
        errno = entry.kind == DISK_MISSING ? errno : ENOTDIR;
        return NULL;
    }
    DiskFolder *folder = calloc(1, sizeof *folder);
    if (folder)
        snprintf(folder->lock_name, sizeof folder->lock_name, "Global\\paper-matinee-%" PRIx64 "-%" PRIx64,
                 entry.device, entry.inode);
    return folder;
}

bool disk_folder_try_lock(DiskFolder *folder)
{
    if (folder->lock)
        return true;
    HANDLE event = CreateEventA(NULL, TRUE, FALSE, folder->lock_name);
    // Access is denied to another user's.
    if (!event)
        return GetLastError() != ERROR_ACCESS_DENIED;
    if (GetLastError() == ERROR_ALREADY_EXISTS)
        CloseHandle(event);
    else
        folder->lock = event;
    return folder->lock;
}

// disk_rename has waited already.
void disk_folder_sync(DiskFolder *folder)
{
    (void)folder;
}

void disk_folder_close(DiskFolder *folder)
{
    if (folder && folder->lock)
        CloseHandle(folder->lock);
    free(folder);
}
