// Whole files in and out.
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct {
    char *bytes; // followed by a NUL that `size` does not count
    size_t size;
} Blob;

// Errors name the path and the cause.
bool file_read(const char *path, size_t size_limit, Blob *blob, Error *error);
bool blob_copy(const char *bytes, size_t size, Blob *blob, Error *error);
void blob_free(Blob *blob);

// Afterwards `path` holds either all of the new bytes or what it held before.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
// Straight into `path`, which is yet to be renamed. It waits for the disk; errno gives the cause of a
// failure.
bool file_write_synced(const char *path, const void *bytes, size_t size);
bool file_exists(const char *path);
// Makes the folder and any missing above it.
bool folder_make(const char *path, Error *error);
