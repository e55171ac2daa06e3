// matinee-bot --prove: the prover, run to its end, with its replay and its report.
#pragma once

#include "bot/prover/prover.h"
#include "content/content.h"

enum { PROVE_SECONDS = 45 };

typedef struct {
    uint32_t seed;
    const char *record_path; // NULL for a new file named after the stage
    bool timed;              // search for `seconds`, however much effort that is
    double seconds;
} ProveOptions;

// True only if a way was found and its replay written; otherwise the error says how far it got, or what went
// wrong. `*report` is set if there was a search, and the caller owns it. It stops when a signal asks.
bool prove_stage(const Content *content, const Level *level, const ProveOptions *options, json_t **report,
                 Error *error);
