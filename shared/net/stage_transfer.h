// Sending a stage to a client that lacks it: its source file, compressed, in pieces that the client requests.
#pragma once

#include "net/messages.h"

enum {
    COMPRESSED_STAGE_LIMIT = 2 << 20,
    STAGE_SOURCE_LIMIT = 16 << 20,
    PIECE_SIZE = 1100,
    PIECES_PER_FETCH = 16
};

// All zeros is a stage that is past the limits.
typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t transferred; // so far
} CompressedStage;

CompressedStage compressed_stage_create(const Blob *source);
// What it says that it unpacks to, or SIZE_MAX if it does not say.
size_t compressed_stage_source_size(const CompressedStage *compressed);
// The caller frees `source`.
bool compressed_stage_decompress(const CompressedStage *compressed, Blob *source);
void compressed_stage_free(CompressedStage *compressed);

// A Fetch asks for the next pieces of an act (or ACT_REHEARSAL), or says that the client has all that it
// needs.
enum { FETCH_DONE = ACT_REHEARSAL + 1 };
void fetch_write(Packet *packet, int32_t match_tag, int32_t act);
bool fetch_read(BitReader *in, int32_t *match_tag, int32_t *act);

// These continue from `transferred`. The first piece gives the size, unless the reader has `bytes` already.
void piece_write(Packet *packet, CompressedStage *compressed);
void piece_write_bytes(BitWriter *out, CompressedStage *compressed);
bool piece_read(BitReader *in, CompressedStage *compressed);
