// Reading and writing whole files.
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct {
    char *bytes; // followed by a NUL that `size` does not count
    size_t size;
} Blob;

bool blob_copy(const char *bytes, size_t size, Blob *blob, Error *error);
void blob_free(Blob *blob);

// Errors name the path and the cause.
bool file_read(const char *path, size_t size_limit, Blob *blob, Error *error);
// For small files that people type, however their editor saved them.
// Gives UTF-8 with "\n" line ends and no byte-order mark. UTF-16 is converted if it has its mark; any
// other file with a NUL in it is refused. A pipe will do for a file.
bool text_file_read(const char *path, size_t size_limit, Blob *text, Error *error);

enum { PASSWORD_FILE_MAX_BYTES = 256 };

typedef struct {
    char text[PASSWORD_FILE_MAX_BYTES + 1];
} Password;

// A password in a file shows in no list of processes.
// It is the file's one line, without its line end or byte-order mark; spaces count. An empty or overlong
// password is refused, and so is a second line. No error quotes the file.
bool password_read(const char *path, Password *password, Error *error);

// Afterwards `path` holds either all of the new bytes or what it held before. The file keeps its mode, and a
// symbolic link stays a link.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
// Writes `temporary` with the mode of `original`, ready to be renamed over it. It waits for the disk; errno
// gives the cause of a failure.
bool file_write_replacement(const char *temporary, const char *original, const void *bytes, size_t size);
bool file_exists(const char *path);
// Makes the folder and any missing above it. For the player's data or config, they get mode 0700, as XDG
// asks.
bool folder_make(const char *path, Error *error);
