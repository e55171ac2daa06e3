// matinee-bot --prove: runs the prover, and writes its replay and report.
#pragma once

#include "bot/prover/prover.h"
#include "content/content.h"

enum { PROVE_SECONDS = 45 };

typedef struct {
    uint32_t seed;
    const char *record_path; // NULL for a new file named after the stage
    bool timed;              // search for `seconds`, with no limit on ticks
    double seconds;
} ProveOptions;

// True only if a route was found and its replay written; otherwise the error says how far the search got, or
// what went wrong. `*report` is set if there was a search, and the caller owns it. A stop signal ends it.
bool prove_stage(const Content *content, const Level *level, const ProveOptions *options, json_t **report,
                 Error *error);
