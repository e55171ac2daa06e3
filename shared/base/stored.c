// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath
#define _DEFAULT_SOURCE
#include "base/stored.h"

#include "base/clock.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SIZE_LIMIT = 4 << 20 };
// A reader can do without the lock, since it never finds half a file.
#define READER_PATIENCE MILLISECONDS(500)
#define WRITER_PATIENCE SECONDS(10)

static bool blame(const char *path, Error *error)
{
    return error_set(error, "%s: %s", path, strerror(errno));
}

static Path beside(const Stored *file, const char *suffix)
{
    return path_format("%s.%s", file->path.text, suffix);
}

// The folder itself is locked, so there is no lock file to go stale.
static void lock_folder(Stored *file, StoredPurpose purpose)
{
    const char *slash = strrchr(file->path.text, '/');
    Path folder = path_format("%.*s.", slash ? (int)(slash - file->path.text) + 1 : 0, file->path.text);
    if (purpose == STORED_TO_CHANGE && !folder_make(folder.text, &file->obstacle))
        return;
    file->lock = open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (file->lock < 0) {
        blame(file->path.text, &file->obstacle);
        return;
    }
    Micros limit = clock_now() + (purpose == STORED_TO_READ ? READER_PATIENCE : WRITER_PATIENCE);
    while (flock(file->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (clock_now() > limit) {
            error_set(&file->obstacle, TR("%s: another copy of the game is holding it"), file->path.text);
            return;
        }
        clock_sleep_until(clock_now() + MILLISECONDS(2));
    }
}

static StoredState read_one(const char *path, StoredReader *read, void *into, Error *cause)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return STORED_ABSENT;
    if (!S_ISREG(status.st_mode)) {
        error_set(cause, TR("%s: not a file"), path);
        return STORED_DAMAGED;
    }
    Blob text;
    if (!file_read(path, SIZE_LIMIT, &text, cause))
        return STORED_DAMAGED;
    StoredState state = read(path, &text, into, cause);
    blob_free(&text);
    return state;
}

static Path unused_aside(const Stored *file)
{
    Path aside;
    struct stat status;
    int number = 1;
    do
        aside = path_format("%s.unread-%d", file->path.text, number++);
    while (lstat(aside.text, &status) == 0);
    return aside;
}

static void recover(Stored *file, StoredReader *read, void *into, const Error *cause)
{
    const char *path = file->path.text;
    Path before = beside(file, "before");
    StoredState earlier = read_one(before.text, read, into, &(Error){0});
    bool falls_back = earlier == STORED_SOUND;
    Path aside = unused_aside(file);
    // With a second name, rather than a new one, there is no moment at which a kill would leave no file.
    bool moved = !file->obstacle.text[0] &&
                 ((falls_back && link(path, aside.text) == 0) || rename(path, aside.text) == 0);
    if (!moved || (falls_back && rename(before.text, path) != 0)) {
        error_set(&file->notice, TR("A damaged file could not be set aside, and is left as it is. %s"),
                  cause->text);
        file->obstacle = file->notice;
        file->state = falls_back ? STORED_SOUND : STORED_DAMAGED;
        return;
    }
    const char *slash = strrchr(aside.text, '/');
    error_set(&file->notice,
              falls_back ? TR("A damaged file was set aside as %s, and the one before it is used. %s")
                         : TR("A damaged file was set aside as %s. %s"),
              slash ? slash + 1 : aside.text, cause->text);
    file->state = falls_back ? STORED_SOUND : STORED_ABSENT;
    if (!falls_back && earlier != STORED_ABSENT && rename(before.text, unused_aside(file).text) != 0)
        blame(before.text, &file->obstacle);
}

bool stored_open(Stored *file, const char *path, StoredPurpose purpose, StoredReader *read, void *into)
{
    *file = (Stored){.lock = -1};
    // A link into someone's own collection of settings stays a link.
    struct stat status;
    bool linked = lstat(path, &status) == 0 && S_ISLNK(status.st_mode) && realpath(path, file->path.text);
    if (!linked)
        file->path = path_format("%s", path);
    lock_folder(file, purpose);
    Error cause = {0};
    file->state = read_one(file->path.text, read, into, &cause);
    if (file->state == STORED_DAMAGED)
        recover(file, read, into, &cause);
    if (file->state == STORED_NEWER) {
        error_set(&file->notice, TR("A file from a newer version of the game is left alone. %s"), cause.text);
        file->obstacle = file->notice;
    }
    return file->state == STORED_SOUND;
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
        return STORED_SOUND;
    }
    json_decref(root);
    return newer ? STORED_NEWER : STORED_DAMAGED;
}

bool stored_open_json(Stored *file, const char *path, StoredPurpose purpose, int32_t newest_version,
                      StoredJsonReader *read, void *into)
{
    JsonReading reading = {newest_version, read, into, NULL};
    bool sound = stored_open(file, path, purpose, read_json, &reading);
    file->root = reading.root;
    return sound;
}

void stored_close(Stored *file)
{
    json_decref(file->root);
    file->root = NULL;
    if (file->lock >= 0)
        close(file->lock);
    file->lock = -1;
}

static bool write_draft(const char *path, const void *bytes, size_t size)
{
    FILE *draft = fopen(path, "wb");
    if (!draft)
        return false;
    bool written = fwrite(bytes, 1, size, draft) == size && fflush(draft) == 0 && fsync(fileno(draft)) == 0;
    return fclose(draft) == 0 && written;
}

static bool keep_as_before(const Stored *file, const Blob *present)
{
    Path draft = beside(file, "before.part");
    remove(draft.text);
    // Not every file system has hard links.
    bool kept =
        (link(file->path.text, draft.text) == 0 || write_draft(draft.text, present->bytes, present->size)) &&
        rename(draft.text, beside(file, "before").text) == 0;
    int cause = errno;
    remove(draft.text);
    errno = cause;
    return kept;
}

static bool may_change(const Stored *file, Error *error)
{
    return !file->obstacle.text[0] || error_set(error, "%s", file->obstacle.text);
}

bool stored_write(Stored *file, const void *bytes, size_t size, Error *error)
{
    if (!may_change(file, error))
        return false;
    const char *path = file->path.text;
    Blob present;
    bool replaces = file_read(path, SIZE_LIMIT, &present, &(Error){0});
    bool same = replaces && present.size == size && memcmp(present.bytes, bytes, size) == 0;
    Path draft = beside(file, "part");
    bool written = same || (write_draft(draft.text, bytes, size) &&
                            (!replaces || keep_as_before(file, &present)) && rename(draft.text, path) == 0);
    if (!written) {
        blame(path, error);
        remove(draft.text);
    } else if (!same) {
        fsync(file->lock); // the new name must outlast a power cut too
    }
    blob_free(&present);
    return written;
}

bool stored_write_json(Stored *file, json_t *root, Error *error)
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

bool stored_remove(Stored *file, Error *error)
{
    return may_change(file, error) && (rename(file->path.text, beside(file, "before").text) == 0 ||
                                       errno == ENOENT || blame(file->path.text, error));
}
