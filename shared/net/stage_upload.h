// A player's own stage on its way to their room:
//
//     [Join -> WANTED ->] Offer -> (MORE -> 16 Pieces)* -> WAIT* -> ACCEPTED
//
// A refusal may take the place of any reply, and ends it.
#pragma once

#include "content/stage_limits.h"
#include "net/stage_transfer.h"

typedef struct {
    StageId id;
    int32_t size; // compressed; from 1 to COMPRESSED_STAGE_LIMIT
} UploadOffer;

void upload_offer_write(Packet *packet, const UploadOffer *offer);
// Continues from `transferred`.
void upload_piece_write(Packet *packet, CompressedStage *compressed);
// The first field of every CLIENT_UPLOAD. Either upload_offer_read or piece_read follows.
bool upload_is_offer(BitReader *in);
bool upload_offer_read(BitReader *in, UploadOffer *offer);

// These numbers are on the wire.
typedef enum {
    UPLOAD_WANTED, // the server lacks the stage that the Join named
    UPLOAD_MORE,
    UPLOAD_WAIT, // it is still to be checked
    UPLOAD_ACCEPTED,
    // The rest are refusals.
    UPLOAD_BAD_STAGE, // see the verdict
    UPLOAD_FORBIDDEN,
    UPLOAD_NOT_NOW, // the client is not a player in a lobby
    UPLOAD_SERVER_FULL,
    UPLOAD_ADDRESS_FULL,
    UPLOAD_TOO_OFTEN,
    UPLOAD_BUSY,
    UPLOAD_TOO_SLOW,
    UPLOAD_STATUS_COUNT
} UploadStatus;

typedef struct {
    UploadStatus status;
    StageVerdict verdict;
} UploadReply;

void upload_reply_write(Packet *packet, UploadReply reply);
bool upload_reply_read(BitReader *in, UploadReply *reply);
