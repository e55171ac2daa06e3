// A replay file, read whole: its content ready to play, its journal to run again, and its track to watch.
// format.h describes the file. One that was cut short is read as far as it goes.
#pragma once

#include "content/content.h"
#include "replay/track.h"

enum { REPLAY_SIZE_LIMIT = 256 << 20 };

typedef struct {
    uint8_t *bytes;
    size_t size;
} ReplayChunk;

typedef struct {
    int32_t rules_version;
    bool complete; // the recording was finished
    Content *content;
    Playlist playlist;

    ReplayChunk *pages; // of the journal; none if it was recorded by someone who joined long after the start
    int32_t page_count;
    ReplayChunk *blocks; // of the track
    int32_t block_count;

    int32_t *column_words; // for each column of the track, its word in today's Tableau, or -1
    int32_t column_count;
    ReplayChunk *chunks; // what pages and blocks point into
    int32_t chunk_count;
} Replay;

// If `fallback` is not NULL, its tuning and cast replace any that cannot be read.
Replay *replay_load(const char *path, const Content *fallback, Error *error);
Replay *replay_parse(const char *name, const Blob *file, const Content *fallback, Error *error);
void replay_destroy(Replay *replay);
// Whether the file is of a later format than this program reads.
bool replay_is_newer(const char *path);

// False if it is damaged. Every frame is validated, and their clocks rise.
bool replay_read_block(const Replay *replay, const Schema *schema, int32_t index, TrackBlock *block);
