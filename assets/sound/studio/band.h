// The pit band: FluidSynth playing a tune with the players of band.json.
#pragma once

#include "studio/tape.h"
#include "studio/tune.h"

#include <fluidsynth.h>

enum { BAND_PLAYER_LIMIT = 8, BAND_TAIL_SECONDS = 4 };

typedef struct {
    char name[32];
    int program;
    int transpose;
    double level_db;
    double pan;          // from -1, left, to 1
    double ring_seconds; // how long a note is left to sound at least; 0 for those who blow
    double lead_seconds; // whoever is slow to speak starts early
} Player;

typedef struct {
    Player players[BAND_PLAYER_LIMIT];
    int count;
    double loudness; // of every piece, in LUFS
    fluid_settings_t *settings;
    fluid_synth_t *synth;
} Band;

// Call band_destroy whatever the result.
bool band_load(Band *band, const char *path, const char *soundfont, Error *error);
void band_destroy(Band *band);

// The share of its full strength that a note has.
double band_note_gain(const Note *note);
// Creates a stereo tape of the tune and BAND_TAIL_SECONDS more.
bool band_play(Band *band, const Tune *tune, Tape *tape, Error *error);
// Creates a mono tape of one note at full strength, held for `seconds`.
bool band_play_note(Band *band, const Note *note, double seconds, Tape *tape, Error *error);
