// The finale as it is stored: the notes of each movement, and a recording of every pitch that they use.
#pragma once

#include "audio/sample.h"
#include "sim/tableau.h"

enum { TONE_CAP = 256, PASSAGE_NOTE_CAP = 2048 };

typedef struct {
    Sample sound;
    float pan;
    bool rings; // plucked or struck, so that it outlasts its note
} Tone;

typedef struct {
    float start, length; // in beats
    int tone;
    float gain;
} PassageNote;

typedef struct {
    PassageNote notes[PASSAGE_NOTE_CAP]; // in order of starting
    int count;
    int beats;
} Passage;

typedef struct {
    Tone tones[TONE_CAP];
    int tone_count;
    Passage movements[SECTION_COUNT]; // none for SECTION_SILENT
} Parts;

// Call parts_destroy whatever the result.
bool parts_load(Parts *parts, Error *error);
void parts_destroy(Parts *parts);
