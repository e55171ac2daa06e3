#include "base/stored_file.h"

#include "base/clock.h"
#include "base/translation.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE_LIMIT = 4 << 20 };
// A reader can do without the lock, since it never finds half a file.
#define READ_LOCK_TIMEOUT MILLISECONDS(500)
#define WRITE_LOCK_TIMEOUT SECONDS(10)

static Path with_suffix(const StoredFile *file, const char *suffix)
{
    return path_format("%s.%s", file->path.text, suffix);
}

// The folder itself is locked, so there is no lock file to go stale.
static void lock_folder(StoredFile *file, StoredPurpose purpose)
{
    Path folder = path_folder(file->path.text);
    if (purpose == STORED_TO_CHANGE && !folder_make(folder.text, &file->write_error))
        return;
    file->folder = disk_folder_open(folder.text);
    if (!file->folder) {
        error_from_system(&file->write_error, file->path.text);
        return;
    }
    Micros limit = clock_now() + (purpose == STORED_TO_READ ? READ_LOCK_TIMEOUT : WRITE_LOCK_TIMEOUT);
    while (!disk_folder_try_lock(file->folder)) {
        if (clock_now() > limit) {
            error_set(&file->write_error, TR("%s: another copy of the game is holding it"), file->path.text);
            return;
        }
        clock_sleep_until(clock_now() + MILLISECONDS(2));
    }
}

static StoredState read_one(const char *path, StoredReader *read, void *into, Error *cause)
{
    if (!file_exists(path))
        return STORED_ABSENT;
    Blob text;
    if (!file_read(path, SIZE_LIMIT, &text, cause))
        return STORED_DAMAGED;
    StoredState state = read(path, &text, into, cause);
    blob_free(&text);
    return state;
}

static Path unused_quarantine_path(const StoredFile *file)
{
    Path aside;
    int number = 1;
    do
        aside = path_format("%s.unread-%d", file->path.text, number++);
    while (disk_kind_no_follow(aside.text) != DISK_MISSING);
    return aside;
}

static void recover(StoredFile *file, StoredReader *read, void *into, const Error *cause)
{
    const char *path = file->path.text;
    Path before = with_suffix(file, "before");
    StoredState earlier = read_one(before.text, read, into, &(Error){0});
    bool falls_back = earlier == STORED_VALID;
    Path aside = unused_quarantine_path(file);
    // With a second name, rather than a new one, there is no moment at which a kill would leave no file.
    bool moved = !file->write_error.text[0] &&
                 ((falls_back && disk_link(path, aside.text)) || disk_rename(path, aside.text));
    if (!moved || (falls_back && !disk_rename(before.text, path))) {
        error_set(&file->notice, TR("A damaged file could not be set aside, and is left as it is. %s"),
                  cause->text);
        file->write_error = file->notice;
        file->state = falls_back ? STORED_VALID : STORED_DAMAGED;
        return;
    }
    error_set(&file->notice,
              falls_back ? TR("A damaged file was set aside as %s, and the one before it is used. %s")
                         : TR("A damaged file was set aside as %s. %s"),
              path_name(aside.text), cause->text);
    file->state = falls_back ? STORED_VALID : STORED_ABSENT;
    if (!falls_back && earlier != STORED_ABSENT &&
        !disk_rename(before.text, unused_quarantine_path(file).text))
        error_from_system(&file->write_error, before.text);
}

bool stored_open(StoredFile *file, const char *path, StoredPurpose purpose, StoredReader *read, void *into)
{
    *file = (StoredFile){0};
    // A symbolic link, as into a dotfiles repository, stays a link.
    file->path = disk_link_target(path);
    lock_folder(file, purpose);
    Error cause = {0};
    file->state = read_one(file->path.text, read, into, &cause);
    if (file->state == STORED_DAMAGED)
        recover(file, read, into, &cause);
    if (file->state == STORED_NEWER) {
        error_set(&file->notice, TR("A file from a newer version of the game is left alone. %s"), cause.text);
        file->write_error = file->notice;
    }
    return file->state == STORED_VALID;
}

typedef struct {
    int32_t newest_version;
    StoredJsonReader *read;
    void *into;
    json_t *root;
} JsonReading;

static StoredState read_json(const char *path, const Blob *text, void *context, Error *cause)
{
    JsonReading *reading = context;
    json_t *root = document_parse(path, text->bytes, text->size, cause);
    Fields fields = fields_of(root, cause, "%s", path);
    fields_version(&fields, reading->newest_version);
    bool newer = json_number_value(json_object_get(root, "version")) > reading->newest_version;
    if (fields_ok(&fields))
        reading->read(&fields, reading->into);
    if (fields_ok(&fields)) {
        reading->root = root;
        return STORED_VALID;
    }
    json_decref(root);
    return newer ? STORED_NEWER : STORED_DAMAGED;
}

bool stored_open_json(StoredFile *file, const char *path, StoredPurpose purpose, int32_t newest_version,
                      StoredJsonReader *read, void *into)
{
    JsonReading reading = {newest_version, read, into, NULL};
    bool valid = stored_open(file, path, purpose, read_json, &reading);
    file->root = reading.root;
    return valid;
}

void stored_close(StoredFile *file)
{
    json_decref(file->root);
    file->root = NULL;
    disk_folder_close(file->folder);
    file->folder = NULL;
}

static bool keep_backup(const StoredFile *file, const Blob *present)
{
    Path temporary = with_suffix(file, "before.part");
    remove(temporary.text);
    // Not every file system has hard links.
    bool kept = (disk_link(file->path.text, temporary.text) ||
                 file_write_replacement(temporary.text, file->path.text, present->bytes, present->size)) &&
                disk_rename(temporary.text, with_suffix(file, "before").text);
    int cause = errno;
    remove(temporary.text);
    errno = cause;
    return kept;
}

static bool may_change(const StoredFile *file, Error *error)
{
    return !file->write_error.text[0] || error_set(error, "%s", file->write_error.text);
}

bool stored_write(StoredFile *file, const void *bytes, size_t size, Error *error)
{
    if (!may_change(file, error))
        return false;
    const char *path = file->path.text;
    Blob present;
    bool replaces = file_read(path, SIZE_LIMIT, &present, &(Error){0});
    bool same = replaces && present.size == size && memcmp(present.bytes, bytes, size) == 0;
    Path temporary = with_suffix(file, "part");
    bool written = same || (file_write_replacement(temporary.text, path, bytes, size) &&
                            (!replaces || keep_backup(file, &present)) && disk_rename(temporary.text, path));
    if (!written) {
        error_from_system(error, path);
        remove(temporary.text);
    } else if (!same) {
        disk_folder_sync(file->folder); // the new name must outlast a power cut too
    }
    blob_free(&present);
    return written;
}

bool stored_write_json(StoredFile *file, json_t *root, Error *error)
{
    char *text = json_dumps(root, JSON_INDENT(2));
    json_decref(root);
    if (!text)
        return error_set(error, TR("%s: out of memory"), file->path.text);
    size_t length = strlen(text);
    text[length] = '\n';
    bool written = stored_write(file, text, length + 1, error);
    free(text);
    return written;
}

bool stored_remove(StoredFile *file, Error *error)
{
    return may_change(file, error) && (disk_rename(file->path.text, with_suffix(file, "before").text) ||
                                       errno == ENOENT || error_from_system(error, file->path.text));
}
