// For targets whose readers take a path.
#pragma once

#include "base/paths.h"
#include "fuzz.h"

// A file in a folder that lasts until the program ends, and that stands in for the player's data.
Path fuzz_path(const char *name);
// It replaces a symbolic link without following it.
void fuzz_write(const char *path, const void *bytes, size_t size);

// A seed whose first byte says which kind of file the rest is.
void seeds_add_of_kind(Seeds *seeds, int kind, const void *bytes, size_t size);
void seeds_add_file(Seeds *seeds, int kind, const char *path);
