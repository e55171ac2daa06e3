// The settings of a running game, and the file that keeps them.
#pragma once

#include "base/error.h"
#include "base/paths.h"
#include "settings/settings.h"

// Read and change `current` freely, and then save it.
typedef struct {
    Settings current;
    Settings saved; // whatever differs from this has yet to be written
    Path path;
} SettingsFile;

// `current` is fit for use whatever the result, and a missing file is written. False comes with what to show
// the player, which is on stderr already: bad values, which alone fall back; a damaged file, which is set
// aside; or a newer version's, which is left alone.
bool settings_file_open(SettingsFile *settings_file, const char *path, Error *notice);
// What has been changed so far, by flags say, holds for this run only.
void settings_file_skip_changes(SettingsFile *settings_file);
// Writes what has changed, and leaves the rest of the file as it stands. With no change it costs nothing.
// A change that cannot be written fails once, and holds for this run.
bool settings_file_save(SettingsFile *settings_file, Error *error);

// Selects the language of that code, or the system's if it is "" or not offered. It is cheap when nothing
// changes. A catalogue that cannot be read is named on stderr, once.
void settings_apply_language(const char *code);
// Selects the language that a settings file names, quietly, so that whatever is wrong with the rest of the
// file or with the flags can be said in it.
void settings_apply_language_of_file(const char *path);
