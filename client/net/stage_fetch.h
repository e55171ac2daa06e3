// Finds the stages that a Welcome names, and downloads those that this copy of the game lacks:
//
//     Welcome -> (Fetch an act -> 16 Pieces)* -> Fetch FETCH_DONE -> Welcome again
#pragma once

#include "net/stage_transfer.h"

typedef enum { FETCH_IDLE, FETCH_DOWNLOADING, FETCH_AWAITING_WELCOME, FETCH_COMPLETE } FetchPhase;

// All zeros but `content` is a new one. Its owner may read any member.
typedef struct {
    const Content *content;
    Content *downloads; // a fork of `content`, or NULL
    FetchPhase phase;
    Welcome welcome;
    Playlist playlist; // from FETCH_COMPLETE. Its stages last until stage_fetch_free.
    int32_t act;       // being downloaded
    CompressedStage partial;
} StageFetch;

typedef enum {
    FETCH_STEP_NONE,
    FETCH_STEP_SEND, // `request` has been written
    FETCH_STEP_MALFORMED,
    FETCH_STEP_BAD_STAGE // `error` says why
} FetchStep;

FetchStep stage_fetch_on_welcome(StageFetch *fetch, BitReader *in, Packet *request);
FetchStep stage_fetch_on_piece(StageFetch *fetch, BitReader *in, Packet *request, Error *error);
// Among this game's stages and those that it has downloaded, or NULL.
const Level *stage_fetch_find(const StageFetch *fetch, const StageId *id);
// For a new connection. Whole stages are kept; a partial one is not, since the server starts it again.
void stage_fetch_restart(StageFetch *fetch);
void stage_fetch_free(StageFetch *fetch);
// Of the stage being downloaded, from 0 to 1.
float stage_fetch_share(const StageFetch *fetch);
