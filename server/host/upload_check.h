// Unpacks, loads and judges one uploaded stage, away from the rooms' ticks: on a thread, or with no threads
// in two short steps.
#pragma once

#include "game/brought_stages.h"
#include "net/stage_upload.h"

typedef struct UploadCheck UploadCheck;

typedef struct {
    const Cast *cast;   // must outlive the check
    StageId id;         // what it was announced as
    bool unlimited;     // it is the hosting player's own
    bool checks_assets; // the server is in a game, which must be able to draw it
} UploadCheckOptions;

// Takes ownership of `compressed`, even if it fails. NULL if there is no memory.
UploadCheck *upload_check_begin(const UploadCheckOptions *options, CompressedStage compressed);
// True once it is done. With no thread, each call does one step.
bool upload_check_continue(UploadCheck *check);
bool upload_check_has_thread(const UploadCheck *check);
// Waits for any thread, and frees the check. The caller owns `stage`, which is none unless the verdict is
// STAGE_WITHIN_LIMITS.
StageVerdict upload_check_end(UploadCheck *check, BroughtStage *stage);
