// The client's half of net/stage_upload.h.
#pragma once

#include "net/stage_upload.h"

typedef enum { UPLOADER_IDLE, UPLOADER_SENDING, UPLOADER_ACCEPTED, UPLOADER_REFUSED } UploaderPhase;

// All zeros is idle. Its owner may read any member.
typedef struct {
    UploaderPhase phase;
    StageId id; // as the room will know it
    CompressedStage compressed;
    Error refusal; // a sentence or two for the player
} StageUploader;

// For one that is not sending. It keeps no pointer to the level. False, with the reason, if it can never be
// sent.
bool stage_uploader_begin(StageUploader *uploader, const Level *level, Packet *offer, Error *error);
// Writes the pieces that the reply asks for, and returns how many. Nothing follows UPLOAD_WANTED.
int32_t stage_uploader_on_reply(StageUploader *uploader, UploadReply reply, Packet pieces[PIECES_PER_FETCH]);
// For a new connection, on which the server knows nothing of an upload that was under way.
void stage_uploader_interrupt(StageUploader *uploader);
void stage_uploader_free(StageUploader *uploader);
