#include "base/files.h"

#include "base/disk.h"
#include "base/translation.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Its size is taken once it is open, as a writer may have put another file in its place meanwhile.
static bool read_open_file(FILE *file, const char *path, size_t size_limit, Blob *blob, Error *error)
{
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0 || fseek(file, 0, SEEK_SET) != 0)
        return error_from_system(error, path);
    if ((size_t)size > size_limit)
        return error_set(error, TR("%s: larger than the limit of %zu bytes"), path, size_limit);
    blob->bytes = malloc((size_t)size + 1);
    if (!blob->bytes)
        return error_from_system(error, path);
    blob->size = fread(blob->bytes, 1, (size_t)size, file);
    blob->bytes[blob->size] = '\0';
    return !ferror(file) || error_from_system(error, path);
}

bool file_read(const char *path, size_t size_limit, Blob *blob, Error *error)
{
    *blob = (Blob){0};
    // Looked at before it is opened, since opening a pipe would wait for a writer.
    DiskEntry entry = disk_entry(path);
    if (entry.kind == DISK_MISSING)
        return error_from_system(error, path);
    if (entry.kind != DISK_FILE)
        return error_set(error, TR("%s: not a file"), path);
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_from_system(error, path);
    bool done = read_open_file(file, path, size_limit, blob, error);
    fclose(file);
    if (!done)
        blob_free(blob);
    return done;
}

bool blob_copy(const char *bytes, size_t size, Blob *blob, Error *error)
{
    *blob = (Blob){malloc(size + 1), size};
    if (!blob->bytes)
        return error_set(error, TR("out of memory"));
    memcpy(blob->bytes, bytes, size);
    blob->bytes[size] = '\0';
    return true;
}

void blob_free(Blob *blob)
{
    free(blob->bytes);
    *blob = (Blob){0};
}

static bool write_in_place(const char *path, const void *bytes, size_t size, bool syncs)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = fwrite(bytes, 1, size, file) == size && (!syncs || disk_sync(file));
    return fclose(file) == 0 && written;
}

bool file_write_synced(const char *path, const void *bytes, size_t size)
{
    return write_in_place(path, bytes, size, true);
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    // Renaming over a link, a pipe or a device such as /dev/stdout would replace it.
    DiskKind present = disk_kind_no_follow(path);
    if (present != DISK_MISSING && present != DISK_FILE)
        return write_in_place(path, bytes, size, false) || error_from_system(error, path);

    Path draft = disk_temporary_path(path);
    if (file_write_synced(draft.text, bytes, size) && disk_rename(draft.text, path))
        return true;
    error_from_system(error, path);
    remove(draft.text);
    return false;
}

bool file_exists(const char *path)
{
    return disk_entry(path).kind != DISK_MISSING;
}

bool folder_make(const char *path, Error *error)
{
    Path partial = path_format("%s/", path);
    if (!partial.text[0]) {
        errno = ENAMETOOLONG;
        return error_from_system(error, path);
    }
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!disk_make_folder(partial.text))
            return error_from_system(error, partial.text);
        *slash = '/';
    }
    return true;
}
