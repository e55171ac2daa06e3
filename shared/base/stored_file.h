// A file that the game keeps for its player: settings, a save, medals. A write is all or nothing and leaves
// the one before as NAME.before. A damaged file becomes NAME.unread-N, and the one before takes its place.
// A newer version's is left alone.
//
//     StoredFile file;
//     stored_open_json(&file, path, STORED_TO_CHANGE, VERSION, read_medals, &medals);
//     bool written = stored_write_json(&file, medals_to_json(&medals), error);
//     stored_close(&file);
//
// Other copies of the game wait from open to close, so that no change is lost. Open one at a time.
#pragma once

#include "base/disk.h"
#include "base/files.h"
#include "base/json_document.h"
#include "base/paths.h"

typedef enum { STORED_TO_READ, STORED_TO_CHANGE } StoredPurpose;
typedef enum { STORED_ABSENT, STORED_VALID, STORED_DAMAGED, STORED_NEWER } StoredState;

typedef struct {
    Path path;
    StoredState state; // unless STORED_VALID, ignore whatever the reader filled in
    Error notice;      // empty, or for the player: what was set aside or left alone, and why
    json_t *root;      // of a valid JSON file, until stored_close
    Error write_error; // why it may not be written
    DiskFolder *folder;
} StoredFile;

// It may be called again, for the file before, so it starts `into` afresh. It gives STORED_VALID, or else
// STORED_DAMAGED or STORED_NEWER with a cause that names `path`.
typedef StoredState StoredReader(const char *path, const Blob *text, void *into, Error *cause);
// The same for an object whose "version" has been checked. Any fault in `file` is damage.
typedef void StoredJsonReader(const Fields *file, void *into);

// These are true if the state is STORED_VALID. Either way, stored_close follows.
bool stored_open(StoredFile *file, const char *path, StoredPurpose purpose, StoredReader *read, void *into);
bool stored_open_json(StoredFile *file, const char *path, StoredPurpose purpose, int32_t newest_version,
                      StoredJsonReader *read, void *into);
void stored_close(StoredFile *file);

// These wait for the disk. If they fail, the file is as it was.
bool stored_write(StoredFile *file, const void *bytes, size_t size, Error *error);
// Takes over `root`.
bool stored_write_json(StoredFile *file, json_t *root, Error *error);
// It is kept as the one before.
bool stored_remove(StoredFile *file, Error *error);
