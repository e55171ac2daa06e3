// A folder for one test's files, which also stands in for the player's data.
#pragma once

#include "base/files.h"
#include "base/paths.h"
#include "support/testing.h"

Path scratch_make(void);
int scratch_remove(const Path *folder);
void scratch_write(const char *path, const char *text);
// Whether the file can be read, and holds those words.
bool scratch_says(const char *path, const char *words);
