// A replay file: the magic, a version, and then chunks, each a size and one zstd frame with its checksum.
// Sizes and the version are 32 bits, lowest byte first. A chunk's first byte says what it is.
#pragma once

#define REPLAY_MAGIC "PMREPLAY"

// Raise it whenever the last release could not watch a new replay, since that release prunes or sets aside
// only files of its own version. Versions 1 and 2 are laid out alike.
enum { REPLAY_VERSION = 2, REPLAY_MAGIC_SIZE = 8 };
enum {
    REPLAY_WORD_SIZE = 4,
    REPLAY_HEADER_SIZE = REPLAY_MAGIC_SIZE + REPLAY_WORD_SIZE,
    PAGE_LENGTH_SIZE = 2
};

// The order of the CHUNK_TEXTs. Each further act follows the first.
enum { TEXT_TUNING, TEXT_CAST, TEXT_REHEARSAL, TEXT_FIRST_ACT };

// A reader skips kinds that it does not know.
typedef enum {
    CHUNK_HEAD = 'H',    // JSON: the rules' version, the stages' names and the track's column names
    CHUNK_TEXT = 'T',    // the source of the tuning, the cast or a stage
    CHUNK_JOURNAL = 'J', // pages, each after its size in 16 bits
    CHUNK_TRACK = 'S',   // a few seconds of snapshots
    CHUNK_END = 'E'      // missing if the recording was cut short
} ChunkKind;
