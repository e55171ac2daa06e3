// The settings of a running game, and the file that keeps them.
#pragma once

#include "base/error.h"
#include "base/paths.h"
#include "settings/settings.h"

// Read and change `now` freely, and then keep it.
typedef struct {
    Settings current;
    Settings saved; // whatever differs from this has yet to be written
    Path path;
} SettingsFile;

// `now` is fit for use whatever the result, and a missing file is written. False comes with what to show the
// player, which is on stderr already: bad values, which alone fall back; a damaged file, which is set aside;
// or a newer version's, which is left alone.
bool settings_file_open(SettingsFile *settings_file, const char *path, Error *complaint);
// What has been changed so far, by flags say, holds for this run only.
void settings_file_skip_changes(SettingsFile *settings_file);
// Writes what has changed, and leaves the rest of the file as it stands. With no change it costs nothing.
// A change that cannot be written fails once, and holds for this run.
bool settings_file_save(SettingsFile *settings_file, Error *error);
