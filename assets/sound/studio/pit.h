// Takes the finale apart, so that the game can play it at any tempo.
#pragma once

#include "studio/band.h"

// Reads MIDI_FOLDER/pit-MOVEMENT.mid. Writes FOLDER/parts.json and a recording of each pitch that it names.
bool pit_record(Band *band, const char *midi_folder, const char *folder, Error *error);
