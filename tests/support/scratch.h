// A folder for one test's files.
#pragma once

#include "base/paths.h"

#include <stdbool.h>

Path scratch_create(void);
// The same, and it stands in for the player's data.
Path scratch_create_home(void);
// With all that it holds.
void scratch_remove(const Path *folder);

void scratch_write(const char *path, const char *text);
// Whether the file can be read, and holds those words.
bool scratch_says(const char *path, const char *words);

// A cmocka test whose state is such a folder.
#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)
int scratch_set_up(void **state);
int scratch_tear_down(void **state);
Path scratch_path(void **state, const char *name);
