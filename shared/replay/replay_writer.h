// Writing a replay, a few seconds at a time, so that a crash loses only the last of it. The disk
// work goes through replay_queue.h, so adding to a replay never waits for the disk.
#pragma once

#include "content/content.h"
#include "replay/replay_queue.h"
#include "sim/tableau.h"

typedef struct ReplayWriter ReplayWriter;

// Whether the file could be made, without touching one that is there.
bool replay_writer_check_path(const char *path, Error *error);
// With a queue of its own. The content and the stages must outlive the writer.
ReplayWriter *replay_writer_open(const char *path, const Content *content, const Playlist *playlist,
                                 Error *error);
// With a queue that many share, which the content must outlive. The caller polls and drains the queue, and
// learns of failures from it.
ReplayWriter *replay_writer_open_queued(ReplayQueue *queue, const NumberedPath *path, const Content *content,
                                        const Playlist *playlist, Error *error);
// With its own queue it waits until all is written, and is false if anything was not. Accepts NULL.
bool replay_writer_close(ReplayWriter *replay_writer, Error *error);

// The room's journal, from its first page, is what lets the show be run again.
void replay_writer_add_page(ReplayWriter *replay_writer, const uint8_t *bytes, size_t size);
// In order of their clocks. It keeps about thirty a second, and the last.
void replay_writer_add_tableau(ReplayWriter *replay_writer, const Tableau *tableau);
