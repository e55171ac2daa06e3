#include "base/files.h"

#include "base/paths.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool blame(const char *path, Error *error)
{
    return error_set(error, "%s: %s", path, strerror(errno));
}

static bool read_open_file(FILE *file, const char *path, size_t size_limit, Blob *blob, Error *error)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return blame(path, error);
    if (!S_ISREG(status.st_mode))
        return error_set(error, TR("%s: not a file"), path);
    if ((size_t)status.st_size > size_limit)
        return error_set(error, TR("%s: larger than the limit of %zu bytes"), path, size_limit);
    blob->bytes = malloc((size_t)status.st_size + 1);
    if (!blob->bytes)
        return blame(path, error);
    blob->size = fread(blob->bytes, 1, (size_t)status.st_size, file);
    blob->bytes[blob->size] = '\0';
    return !ferror(file) || blame(path, error);
}

bool file_read(const char *path, size_t size_limit, Blob *blob, Error *error)
{
    *blob = (Blob){0};
    // Opening a named pipe in the usual way would wait for a writer.
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (!file) {
        blame(path, error);
        if (descriptor >= 0)
            close(descriptor);
        return false;
    }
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

static bool write_in_place(const char *path, const void *bytes, size_t size, bool sync)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && (!sync || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    // Renaming over a link, a pipe or a device such as /dev/stdout would replace it.
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_in_place(path, bytes, size, false) || blame(path, error);

    Path draft = path_format("%s.%ld.part", path, (long)getpid());
    if (write_in_place(draft.text, bytes, size, true) && rename(draft.text, path) == 0)
        return true;
    blame(path, error);
    remove(draft.text);
    return false;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool folder_make(const char *path, Error *error)
{
    Path partial = path_format("%s/", path);
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial.text, 0777) != 0 && errno != EEXIST)
            return blame(partial.text, error);
        *slash = '/';
    }
    return true;
}
