// Searches the real sim for a way through a stage, by the keys that a person has. It reads no clock and
// shares nothing, so call it in slices from a frame loop, or give it a thread and keep it to that thread.
#pragma once

#include "content/content.h"
#include "sim/intent.h"
#include "sim/tableau.h"

#include <jansson.h>

typedef struct Prover Prover;

// Effort is counted in ticks of the sim, so a seed gives the same result on any machine, however it is
// sliced.
enum { PROVER_EFFORT_TICKS = 12000000, PROVER_TICKS_PER_MS = 600 /* roughly */ };

typedef struct {
    uint32_t seed;
    int64_t effort_ticks; // it gives up after this many; 0 means PROVER_EFFORT_TICKS
} ProverOptions;

typedef enum {
    PROVER_SEARCHING,
    PROVER_FOUND,
    PROVER_GAVE_UP, // which does not show that there is no way
    PROVER_CANCELLED
} ProverState;

typedef struct {
    ProverState state;
    int32_t effort_percent; // of what it will spend before giving up
    int32_t route_percent;  // how far along the furthest attempt got; 100 only when found
    int64_t ticks_tried;
    Point furthest; // her feet there, on the map
} ProverProgress;

// The way through, or else the attempt that got furthest. It begins with the first tick of the stage.
typedef struct {
    int32_t tick_count;
    const Intent *intents; // one for each tick
    const Point *trail;    // her feet after each tick; it leaps where she goes through a door
    int32_t items;         // one bit for each Item that she carries at its end
    int32_t objective;     // a Thing: the key, puppet or exit that it was making for; NO_THING if found
} ProverAttempt;

// `level` need not belong to `content`. Both are only read, and must outlive the prover. It keeps to
// about 120 MB. NULL if memory ran out.
Prover *prover_create(const Content *content, const Level *level, ProverOptions options, Error *error);
// At any time. NULL is fine.
void prover_destroy(Prover *prover);

// Searches for about that many ticks of effort. Does nothing once the state is not PROVER_SEARCHING.
ProverState prover_work(Prover *prover, int32_t effort_ticks);
// Ends the search, and keeps the furthest attempt.
void prover_cancel(Prover *prover);
ProverProgress prover_progress(const Prover *prover);

// These three are for when the search has ended, in any state. The attempt lasts as long as the prover.
ProverAttempt prover_attempt(const Prover *prover);
// Writes the attempt as a replay, over whatever is at `path`. It ends on her bow if a way was found.
bool prover_record(const Prover *prover, const char *path, Error *error);
// The hero's report at the end of the attempt, as --verify gives it. The caller owns it.
json_t *prover_report(const Prover *prover);
