// The pit band: FluidSynth playing a tune with the players of band.json.
#pragma once

#include "studio/audio_buffer.h"
#include "studio/midi_file.h"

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
} Instrument;

typedef struct {
    Instrument players[BAND_PLAYER_LIMIT];
    int count;
    double loudness; // of every piece, in LUFS
    fluid_settings_t *settings;
    fluid_synth_t *synth;
} MidiSynth;

// Call midi_synth_destroy whatever the result.
bool midi_synth_load(MidiSynth *band, const char *path, const char *soundfont, Error *error);
void midi_synth_destroy(MidiSynth *band);

// The share of its full strength that a note has.
double midi_synth_note_gain(const Note *note);
// Creates a stereo tape of the tune and BAND_TAIL_SECONDS more.
bool midi_synth_render(MidiSynth *band, const MidiFile *tune, AudioBuffer *buffer, Error *error);
// Creates a mono tape of one note at full strength, held for `seconds`.
bool midi_synth_render_note(MidiSynth *band, const Note *note, double seconds, AudioBuffer *buffer,
                            Error *error);
