#include "dedicated/ban_file.h"

#include "base/clock.h"
#include "base/disk.h"

#define LOCK_TIMEOUT SECONDS(2)

bool ban_file_read(const char *path, BanList *list, Error *error)
{
    *list = (BanList){0};
    DiskKind kind = disk_entry(path).kind;
    if (kind == DISK_MISSING)
        return true;
    if (kind != DISK_FILE)
        return error_set(error, "%s: not a file", path);
    Blob text;
    bool good =
        text_file_read(path, BAN_LIST_BYTES, &text, error) && ban_list_parse(list, path, text.bytes, error);
    blob_free(&text);
    return good;
}

bool ban_change_apply(const BanList *list, BanChange change, BanList *changed, Error *error)
{
    return change.note ? ban_list_with(list, change.address, change.note, changed, error)
                       : ban_list_without(list, change.address, changed, error);
}

static bool lock(DiskFolder *folder, const char *path, Error *error)
{
    for (Micros limit = clock_now() + LOCK_TIMEOUT; !disk_folder_try_lock(folder);) {
        if (clock_now() > limit)
            return error_set(error, "%s: another program has locked its folder", path);
        clock_sleep_until(clock_now() + MILLISECONDS(2));
    }
    return true;
}

bool ban_file_change(const char *path, BanChange change, BanList *changed, Error *error)
{
    *changed = (BanList){0};
    Path folder_path = path_folder(disk_link_target(path).text);
    if (!folder_make(folder_path.text, error))
        return false;
    DiskFolder *folder = disk_folder_open(folder_path.text);
    if (!folder)
        return error_from_system(error, folder_path.text);
    BanList present = {0};
    bool good =
        lock(folder, path, error) && ban_file_read(path, &present, error) &&
        ban_change_apply(&present, change, changed, error) &&
        (changed->count == present.count || file_write(path, changed->text.bytes, changed->text.size, error));
    if (good)
        disk_folder_sync(folder);
    else
        ban_list_free(changed);
    ban_list_free(&present);
    disk_folder_close(folder);
    return good;
}
