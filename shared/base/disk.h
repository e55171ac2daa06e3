// What the file system offers beyond <stdio.h>. A failure leaves its cause in errno.
#pragma once

#include "base/error.h"
#include "base/paths.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { DISK_MISSING, DISK_FILE, DISK_FOLDER, DISK_LINK, DISK_OTHER } DiskKind;

typedef struct {
    DiskKind kind; // DISK_MISSING also when it cannot be looked at
    int64_t size;
    int64_t modified_seconds, modified_ns; // the same moment, since 1970
    uint64_t device, inode;                // together, which file it is by whatever name
} DiskEntry;

// Follows links.
DiskEntry disk_entry(const char *path);
// Does not follow a link at the end of the path.
DiskKind disk_kind_no_follow(const char *path);
// With every link followed. Empty if there is no such file.
Path disk_real_path(const char *path);
// The name that a symbolic link leads to, whether or not that file exists; any other path is unchanged. It
// stays a link if it is part of a loop, or stands for an open descriptor as /dev/stdout does.
Path disk_link_target(const char *path);
// Of the running program; empty if the system does not say.
Path disk_program_path(void);

// True also if it exists already.
bool disk_make_folder(const char *path, bool owner_only);
bool disk_folder_is_writable(const char *folder);
// Replaces `to` in one step.
bool disk_rename(const char *from, const char *to);
// Gives a file a second name, which must be free. Not every file system can.
bool disk_link(const char *from, const char *to);

// A name beside `path` that no other running program would choose.
Path disk_temporary_path(const char *path);
// A new file beside `path` that only its owner can read, open for writing; `temporary` gets its name.
FILE *disk_create_private(const char *path, Path *temporary);
// A new file, open for writing, with the mode and (where permitted) the owner of `original` if that exists.
// Whatever was at `path` is removed.
FILE *disk_create_like(const char *path, const char *original);
// Flushes, and waits until the disk has the bytes.
bool disk_sync(FILE *file);

// A file open for writing, with no buffer. Unlike a FILE, one that is stuck in a write cannot hold up exit().
typedef int DiskFile;
enum { NO_DISK_FILE = -1 };

// Unless it may `replace` one, it fails with EEXIST if the name is taken.
DiskFile disk_file_create(const char *path, bool replace);
bool disk_file_write(DiskFile file, const void *bytes, size_t size);
bool disk_file_close(DiskFile file);

// False stops the walk.
typedef bool FolderVisitor(const char *path, const char *name, void *context);

// Each entry that is not hidden, in the order of their names. A missing folder is an empty one.
bool folder_walk(const char *folder, FolderVisitor *visit, void *context, Error *error);

// An open folder, which one program at a time can lock.
typedef struct DiskFolder DiskFolder;

DiskFolder *disk_folder_open(const char *path);
// Does not wait. False only while another holds the lock, so true where the file system has no locks.
bool disk_folder_try_lock(DiskFolder *folder);
// Waits until the disk has its files' names.
void disk_folder_sync(DiskFolder *folder);
// Unlocks too. Takes NULL.
void disk_folder_close(DiskFolder *folder);
