// The stages that clients are uploading: who may, the pieces so far, and the queue to be checked.
// net/stage_upload.h gives the exchange, and docs/hosting.md the limits.
#pragma once

#include "host/connections.h"
#include "host/upload_check.h"

enum { UPLOAD_CAP = 32, UPLOAD_BUCKETS = 1024, UPLOAD_BURST = 6, BROUGHT_ROOMS_PER_ADDRESS = 4 };

#define UPLOAD_EVERY SECONDS(5)

typedef enum {
    UPLOAD_UNUSED,
    UPLOAD_AWAITING_OFFER,
    UPLOAD_RECEIVING,
    UPLOAD_QUEUED,
    UPLOAD_CHECKING
} UploadPhase;

typedef struct {
    UploadPhase phase;
    FirstRequest request; // its `join` is set only `for_join`
    bool for_join;
    StageId id;
    CompressedStage compressed;
    Micros deadline, replied_at;
} Upload;

// All zeros but `connections` is ready.
typedef struct {
    Connections *connections;
    Upload slots[UPLOAD_CAP];
    int32_t count;
    UploadCheck *check; // of the one that is UPLOAD_CHECKING, unless that client has gone
    Micros next_work_at;
    Budget budgets[UPLOAD_BUCKETS]; // addresses are hashed into these
    int64_t accepted, refused;
} Uploads;

void uploads_free(Uploads *uploads);

// Asks for the stage that a Join names, and keeps the request until that has come. Or refuses the client.
void uploads_request(Uploads *uploads, const FirstRequest *request, Micros now);
// A CLIENT_UPLOAD. False if it is malformed, or is not allowed at this point.
bool uploads_handle_message(Uploads *uploads, Peer peer, BitReader *in, Micros now);
bool uploads_has(const Uploads *uploads, Peer peer);
bool uploads_awaits_piece(const Uploads *uploads, Peer peer);
// Call it when a connection opens or closes.
void uploads_cancel(Uploads *uploads, Peer peer);

// Call it after the rooms' turn. A stage that is accepted in a lobby goes to its room. True if one was
// accepted for a Join: the caller then owns `stage`, and answers `request`.
bool uploads_serve(Uploads *uploads, Micros now, FirstRequest *request, BroughtStage *stage);

static inline bool uploads_are_busy(const Uploads *uploads)
{
    return uploads->count > 0 || uploads->check;
}
