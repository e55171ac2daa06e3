// For a hero whose chart has let her down: she stands and thinks with the prover's search, and then plays
// what it found. She knows only what she is shown, so she thinks again whenever the stage surprises her.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

enum { PATCH_WORDS = 128 };

typedef struct FallbackPlan FallbackPlan;

// All zeros to begin with.
typedef struct {
    const Level *level;
    int32_t epoch, takes, blows;
    uint32_t visited[PATCH_WORDS]; // a bit for each patch of the stage, by its hash and what she carries
    int32_t progress_at;           // when she last reached a new one, or struck the Metronome
    bool in_control;
    int32_t failures;   // searches in a row that came to nothing
    bool stuck;         // the longest did too, and there has been no progress since
    FallbackPlan *plan; // or NULL
} FallbackSearch;

// Call on every tick of a stage. True if it has the controls, and has set `keys`. `lost` says that her chart
// shows no way on. It allocates only once she has stalled.
bool fallback_search_play(FallbackSearch *fallback, const Rules *rules, const Tableau *tableau, bool lost,
                          uint16_t *keys);
void fallback_search_reset(FallbackSearch *fallback);
