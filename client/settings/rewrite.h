// Writing settings into a file's text, and leaving the rest of it as its owner wrote it.
#pragma once

#include "settings/setting_table.h"

#include <stdio.h>

enum { SETTINGS_VERSION = 1 };

// Where things stand in a file. Lines count from 1, and 0 is nowhere.
typedef struct {
    int lines[SETTING_COUNT];        // the last that sets each
    int section_ends[SETTING_COUNT]; // the last line with a key in the section where each belongs
    bool versioned;
} Layout;

void settings_write_fresh(FILE *out, const Settings *settings);
// Copies `text`, with the entries that have `changed` set to what `settings` has.
void settings_rewrite(FILE *out, const char *text, const Layout *layout, const Settings *settings,
                      const bool changed[SETTING_COUNT]);
