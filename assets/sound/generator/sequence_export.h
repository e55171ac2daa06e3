// Exports the boss music as notes and samples, so that the game's sequencer can play it at any tempo.
#pragma once

#include "sound_generator/midi_synth.h"

// Reads MIDI_FOLDER/pit-SECTION.mid. Writes FOLDER/parts.json and a sample of each pitch that it names.
bool sequence_export(MidiSynth *synth, const char *midi_folder, const char *folder, Error *error);
