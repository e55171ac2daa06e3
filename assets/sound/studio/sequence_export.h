// Takes the finale apart, so that the game can play it at any tempo.
#pragma once

#include "studio/midi_synth.h"

// Reads MIDI_FOLDER/pit-MOVEMENT.mid. Writes FOLDER/parts.json and a recording of each pitch that it names.
bool sequence_export(MidiSynth *band, const char *midi_folder, const char *folder, Error *error);
