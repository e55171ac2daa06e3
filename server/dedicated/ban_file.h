// The file that keeps the bans across restarts. People may edit it, and several servers may share it.
#pragma once

#include "host/ban_list.h"

// A file that does not exist is an empty list.
bool ban_file_read(const char *path, BanList *list, Error *error);

typedef struct {
    PeerAddress address;
    const char *note; // for a ban; NULL lifts one
} BanChange;

// Changes the file as it now is, all or nothing, and gives its new list. It waits for the disk. A file that
// cannot be read is left alone.
bool ban_file_change(const char *path, BanChange change, BanList *changed, Error *error);
// The same for a list in memory.
bool ban_change_apply(const BanList *list, BanChange change, BanList *changed, Error *error);
