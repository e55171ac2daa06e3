// What the files of this folder share: Windows' own text, paths and errors.
#pragma once

#include "base/paths.h"

#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

typedef struct {
    wchar_t text[sizeof(Path)];
} WidePath;

// The caller frees these. NULL if there is no memory.
wchar_t *wide_from_utf8(const char *text);
char *utf8_from_wide(const wchar_t *text);

// In a form that has no limit of 260 characters. Empty if it is not UTF-8, so that using it fails.
WidePath wide_path(const char *path);
// With "/" between its parts.
Path path_from_wide(const wchar_t *wide);

// Sets errno from GetLastError, which Winsock's errors come by too. Returns false.
bool fail_with_last_error(void);

// A descriptor for a file that others may still read, write, rename and delete, as on other systems.
// `flags` are open's. -1 comes with errno set.
int descriptor_open(const char *path, int flags, SECURITY_ATTRIBUTES *security);
// Takes over `descriptor`, which may be -1.
FILE *descriptor_stream(int descriptor, const char *mode);
HANDLE descriptor_handle(int descriptor);

// Reads the environment for getenv. It comes before any other thread.
void environment_load(void);
