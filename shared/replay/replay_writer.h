// Writing a replay, a few seconds at a time, so that a crash loses only the last of it.
#pragma once

#include "content/content.h"
#include "sim/tableau.h"

typedef struct ReplayWriter ReplayWriter;

// Whether the file could be made, without touching one that is there.
bool replay_writer_check_path(const char *path, Error *error);
ReplayWriter *replay_writer_open(const char *path, const Content *content, const Playlist *playlist,
                                 Error *error);
// False, with the first fault, if anything was not written. NULL is fine.
bool replay_writer_close(ReplayWriter *replay_writer, Error *error);

// The room's journal, from its first page, is what lets the show be run again.
void replay_writer_add_page(ReplayWriter *replay_writer, const uint8_t *bytes, size_t size);
// In order of their clocks. It keeps about thirty a second, and the last.
void replay_writer_add_tableau(ReplayWriter *replay_writer, const Tableau *tableau);
