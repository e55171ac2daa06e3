// A stage on its way to a client that lacks it: its source, packed, and sent in pieces as they are asked for.
#pragma once

#include "net/messages.h"

enum { BUNDLE_LIMIT = 2 << 20, UNPACKED_LIMIT = 16 << 20, PIECE_SIZE = 1100, PIECES_PER_FETCH = 16 };

// All zeros is a stage that is past the limits.
typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t filled; // while it comes or goes
} Bundle;

Bundle bundle_pack(const Blob *source);
// The caller frees `source`.
bool bundle_unpack(const Bundle *bundle, Blob *source);
void bundle_free(Bundle *bundle);

// A Fetch asks for the next pieces of an act (or ACT_REHEARSAL), or says that the client has all that it
// needs.
enum { FETCH_DONE = ACT_REHEARSAL + 1 };
void fetch_write(Packet *packet, int32_t act);
bool fetch_read(Reader *in, int32_t *act);

// These go on from `filled`. Reading the first piece allocates the bundle.
void piece_write(Packet *packet, Bundle *bundle);
bool piece_read(Reader *in, Bundle *bundle);
