// The notes of a MIDI file as abc2midi writes it: one tempo, then a track for each voice.
#pragma once

#include "base/error.h"

enum { MIDI_NOTE_LIMIT = 4096 };

typedef struct {
    int voice; // the voice's place in the score, from 0
    int key;
    int velocity;
    double start, end; // in beats (quarter notes)
} Note;

typedef struct {
    Note notes[MIDI_NOTE_LIMIT]; // in order of starting
    int count;
    double length; // in beats
    double beat_seconds;
} MidiFile;

bool midi_file_load(const char *path, MidiFile *midi, Error *error);
