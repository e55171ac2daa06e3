// What the hero bot does when the navigation graph shows no route, or it makes no progress: it stands still,
// runs the prover's search, and plays the keys that it finds. The search knows only what a client knows, so
// the bot searches again whenever Tansy is not where the plan expected.
#pragma once

#include "bot/work_meter.h"
#include "sim/intent.h"

enum { VISITED_WORDS = 128 };

typedef struct FallbackPlan FallbackPlan;

// Starts as all zeros.
typedef struct {
    const Level *level;
    int32_t epoch, takes, boss_hits;
    uint32_t visited[VISITED_WORDS]; // a bit for each hash of a square of the stage and the items carried
    int32_t progress_tick;           // when Tansy last reached a new square, or hit the boss
    bool in_control;
    int32_t failures;   // consecutive searches that found nothing
    bool stuck;         // the longest search failed too, and there has been no progress since
    FallbackPlan *plan; // or NULL
} FallbackSearch;

// Call on every tick of a stage. True if it is in control, and has set `keys`. `lost` says that the graph
// gives no route. It allocates only once the bot has stalled.
bool fallback_search_play(FallbackSearch *fallback, const Rules *rules, const Tableau *tableau, bool lost,
                          WorkMeter *meter, uint16_t *keys);
void fallback_search_reset(FallbackSearch *fallback);
