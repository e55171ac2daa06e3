// Proves that a stage can be won, by searching the sim for inputs that win it, and replaying them in a room.
// It reads no clock and has no global state, so it can run in slices from a frame loop, or on a thread.
#pragma once

#include "content/content.h"
#include "sim/intent.h"
#include "sim/tableau.h"

#include <jansson.h>

typedef struct Prover Prover;

// Effort is counted in ticks of the sim, so a seed gives the same result on any machine, however it is
// sliced.
enum { PROVER_EFFORT_TICKS = 12000000, PROVER_TICKS_PER_MS = 600 /* roughly, on an ordinary stage */ };

typedef struct {
    uint32_t seed;
    int64_t effort_ticks; // it gives up after this many; 0 means PROVER_EFFORT_TICKS
} ProverOptions;

typedef enum {
    PROVER_SEARCHING,
    PROVER_FOUND,
    PROVER_GAVE_UP, // there may still be a route
    PROVER_CANCELLED
} ProverState;

typedef struct {
    ProverState state;
    int32_t effort_percent; // of what it will spend before giving up
    int32_t route_percent;  // how far the furthest attempt got; 100 only when found
    int64_t ticks_tried;
    Point furthest; // Tansy's feet at the end of that attempt
} ProverProgress;

// The winning route, or else the attempt that got furthest. It begins at the first tick of the stage.
typedef struct {
    int32_t tick_count;
    const Intent *intents; // one for each tick
    const Point *trail;    // Tansy's feet after each tick; it jumps where she goes through a door
    int32_t items;         // a bit for each Item that she carries at the end
    int32_t objective;     // the key, boss or exit that she had yet to reach; NO_THING if found
} ProverAttempt;

// `level` need not belong to `content`. Both are only read, and must outlive the prover. It uses at most
// about 120 MB. NULL if memory ran out.
Prover *prover_create(const Content *content, const Level *level, ProverOptions options, Error *error);
// Allowed at any time, and with NULL.
void prover_destroy(Prover *prover);

// Works for about as long as that many ticks of an ordinary stage take, however costly this stage's are. Does
// nothing unless the state is PROVER_SEARCHING.
ProverState prover_work(Prover *prover, int32_t effort_ticks);
// Ends the search, and keeps the furthest attempt, or as much of it as can be replayed in about half a
// second.
void prover_cancel(Prover *prover);
ProverProgress prover_progress(const Prover *prover);

// These three are for when the search has ended, in any state. The attempt lasts as long as the prover.
ProverAttempt prover_attempt(const Prover *prover);
// Writes the attempt as a replay, overwriting any file at `path`.
bool prover_record(const Prover *prover, const char *path, Error *error);
// The hero's report at the end of the attempt, as --verify gives it. The caller owns it.
json_t *prover_report(const Prover *prover);
