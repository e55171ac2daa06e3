// Writing a replay, a few seconds at a time, so that a crash loses only the last of it.
#pragma once

#include "sim/tableau.h"

typedef struct Recorder Recorder;

// Whether the file could be made, without touching one that is there.
bool recorder_can_write(const char *path, Error *error);
Recorder *recorder_open(const char *path, const Content *content, const Programme *programme, Error *error);
// False, with the first fault, if anything was not written. NULL is fine.
bool recorder_close(Recorder *recorder, Error *error);

// The room's journal, from its first page, is what lets the show be run again.
void recorder_add_page(Recorder *recorder, const uint8_t *bytes, size_t size);
// In order of their clocks. It keeps about thirty a second, and the last.
void recorder_add_tableau(Recorder *recorder, const Tableau *tableau);
