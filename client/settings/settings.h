// What the player has chosen, and the file that keeps it.
#pragma once

#include "base/error.h"
#include "base/paths.h"
#include "input/input.h"
#include "net/request.h"

enum { LANGUAGE_SIZE = 16, SLOWEST_SPEED = 50, FULL_SPEED = 100, MOST_EXTRA_CARD = 24 };

typedef struct {
    int32_t music, effects; // from 0 to 100
    bool fullscreen, vsync;
    char name[LABEL_SIZE];        // "" for none
    char language[LANGUAGE_SIZE]; // such as "fr"; "" follows the system

    // These two change the game, so they hold only on a server that nobody else can join.
    int32_t speed;      // per cent, from SLOWEST_SPEED to FULL_SPEED
    int32_t extra_card; // added to Tansy's, from the next performance

    bool shake, flashes;
    bool large_text, high_contrast, captions;

    Handling handling;
} Settings;

Settings settings_default(void);

// The settings of a running game. Read and change `now` freely, and then keep it.
typedef struct {
    Settings now;
    Settings noted; // whatever differs from this has yet to be written
    Path path;
} Preferences;

// `now` is fit for use whatever the result, and a missing file is written. False comes with what to show the
// player, which is on stderr already: bad values, which alone fall back; a damaged file, which is set aside;
// or a newer version's, which is left alone.
bool preferences_open(Preferences *preferences, const char *path, Error *complaint);
// What has been changed so far, by flags say, holds for this run only.
void preferences_skip_changes(Preferences *preferences);
// Writes what has changed, and leaves the rest of the file as it stands. With no change it costs nothing.
// A change that cannot be written fails once, and holds for this run.
bool preferences_keep(Preferences *preferences, Error *error);
