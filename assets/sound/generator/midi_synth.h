// Renders a MIDI file through FluidSynth, with the instruments of band.json.
#pragma once

#include "sound_generator/audio_buffer.h"
#include "sound_generator/midi_file.h"

#include <fluidsynth.h>

enum { INSTRUMENT_LIMIT = 8, TAIL_SECONDS = 4 };

typedef struct {
    char name[32];
    int program;
    int transpose;
    double level_db;
    double pan;          // from -1, left, to 1
    double ring_seconds; // the least time that a note sounds; 0 for wind instruments
    double lead_seconds; // an instrument with a slow attack starts this much early
} Instrument;

typedef struct {
    Instrument instruments[INSTRUMENT_LIMIT];
    int count;
    double loudness; // of every track, in LUFS
    fluid_settings_t *settings;
    fluid_synth_t *fluid;
} MidiSynth;

// Call midi_synth_destroy whatever the result.
bool midi_synth_load(MidiSynth *synth, const char *path, const char *soundfont, Error *error);
void midi_synth_destroy(MidiSynth *synth);

// The share of its full strength that a note has.
double midi_synth_note_gain(const Note *note);
// Creates a stereo buffer of the whole file and TAIL_SECONDS more.
bool midi_synth_render(MidiSynth *synth, const MidiFile *midi, AudioBuffer *buffer, Error *error);
// Creates a mono buffer of one note at full strength, held for `seconds`.
bool midi_synth_render_note(MidiSynth *synth, const Note *note, double seconds, AudioBuffer *buffer,
                            Error *error);
