#include "base/files.h"

#include "base/disk.h"
#include "base/text.h"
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

static bool read_stream(const char *path, size_t size_limit, Blob *text, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "%s", strerror(errno));
    text->bytes = calloc(size_limit + 2, 1);
    if (text->bytes)
        text->size = fread(text->bytes, 1, size_limit + 1, file);
    bool good = (text->bytes && !ferror(file)) || error_set(error, "%s", strerror(errno));
    fclose(file);
    return good && (text->size <= size_limit ||
                    error_set(error, TR("larger than the limit of %zu bytes"), size_limit));
}

static bool begins_with(const Blob *text, const char *mark)
{
    return strncmp(text->bytes, mark, strlen(mark)) == 0;
}

static void normalise_text(Blob *text)
{
    char *to = text->bytes;
    for (const char *from = text->bytes + (begins_with(text, "\xEF\xBB\xBF") ? 3 : 0); *from; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
    text->size = (size_t)(to - text->bytes);
}

bool text_file_read(const char *path, size_t size_limit, Blob *text, Error *error)
{
    *text = (Blob){0};
    bool good = read_stream(path, size_limit, text, error) && text->bytes;
    if (good && (begins_with(text, "\xFF\xFE") || begins_with(text, "\xFE\xFF")))
        good = text_convert_utf16(text, error) && text->bytes;
    if (good && strlen(text->bytes) != text->size)
        good = error_set(error, TR("not plain text; save it as UTF-8"));
    if (!good) {
        blob_free(text);
        error_at(error, "%s", path);
        return false;
    }
    normalise_text(text);
    return true;
}

enum { PASSWORD_FILE_LIMIT = 4096 };

bool password_read(const char *path, Password *password, Error *error)
{
    *password = (Password){""};
    Blob text;
    if (!text_file_read(path, PASSWORD_FILE_LIMIT, &text, error))
        return false;
    const char *line = text.bytes + strspn(text.bytes, "\n");
    size_t length = strcspn(line, "\n");
    const char *rest = line + length;
    if (length == 0)
        error_set(error, TR("%s: there is no password in it"), path);
    else if (rest[strspn(rest, " \t\n")] != '\0')
        error_set(error, TR("%s: it should hold the password alone, on one line"), path);
    else if (length > PASSWORD_FILE_MAX_BYTES)
        error_set(error, TR("%s: the password is longer than %d bytes"), path, PASSWORD_FILE_MAX_BYTES);
    else
        memcpy(password->text, line, length);
    blob_free(&text);
    return password->text[0] != '\0';
}

// Takes over `file`, which may be NULL.
static bool write_and_close(FILE *file, const void *bytes, size_t size, bool syncs)
{
    if (!file)
        return false;
    bool written = fwrite(bytes, 1, size, file) == size && (!syncs || disk_sync(file));
    return fclose(file) == 0 && written;
}

bool file_write_replacement(const char *temporary, const char *original, const void *bytes, size_t size)
{
    return write_and_close(disk_create_like(temporary, original), bytes, size, true);
}

// Renaming over a pipe, a device or an open descriptor such as /dev/stdout would replace it. A link may also
// lead to a writable file in a folder that is not.
static bool must_write_in_place(const char *path, const char *target)
{
    DiskKind kind = disk_kind_no_follow(target);
    return (kind != DISK_MISSING && kind != DISK_FILE) ||
           (strcmp(path, target) != 0 && !disk_folder_is_writable(path_folder(target).text));
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    Path target = disk_link_target(path);
    if (must_write_in_place(path, target.text))
        return write_and_close(fopen(path, "wb"), bytes, size, false) || error_from_system(error, path);

    Path temporary = disk_temporary_path(target.text);
    if (file_write_replacement(temporary.text, target.text, bytes, size) &&
        disk_rename(temporary.text, target.text))
        return true;
    error_from_system(error, path);
    remove(temporary.text);
    return false;
}

bool file_exists(const char *path)
{
    return disk_entry(path).kind != DISK_MISSING;
}

static bool is_within(const Path *path, Path folder)
{
    return strncmp(path->text, folder.text, strlen(folder.text)) == 0;
}

bool folder_make(const char *path, Error *error)
{
    Path partial = path_format("%s/", path);
    if (!partial.text[0]) {
        errno = ENAMETOOLONG;
        return error_from_system(error, path);
    }
    bool owner_only =
        is_within(&partial, path_player_data("")) || is_within(&partial, path_player_config(""));
    for (char *slash = partial.text + path_root_length(partial.text);
         (slash = strpbrk(slash, PATH_SEPARATORS)); slash++) {
        *slash = '\0';
        if (!disk_make_folder(partial.text, owner_only))
            return error_from_system(error, partial.text);
        *slash = '/';
    }
    return true;
}
