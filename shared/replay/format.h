// A replay file: the magic, a version, and then chunks, each a size and one zstd frame with its checksum.
// Sizes and the version are 32 bits, lowest byte first. A chunk's first byte says what it is.
#pragma once

#define REPLAY_MAGIC "PMREPLAY"

enum { REPLAY_VERSION = 1, REPLAY_MAGIC_SIZE = 8 };

// A reader passes over kinds that it does not know.
typedef enum {
    CHUNK_HEAD = 'H',    // JSON: the rules' version, the stages' names and the track's column names
    CHUNK_TEXT = 'T',    // in order: the tuning, the cast, the rehearsal stage, and each act
    CHUNK_JOURNAL = 'J', // pages, each after its size in 16 bits
    CHUNK_TRACK = 'S',   // a few seconds of snapshots
    CHUNK_END = 'E'      // missing if the recording was cut short
} ChunkKind;
