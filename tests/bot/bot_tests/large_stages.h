// Stages with any number of one kind of thing, for measuring how the bots' work grows.
#pragma once

#include "support/scenario.h"

// The largest count that every family allows.
enum { LARGE_STAGE_MAX_COUNT = 2000 };

typedef struct {
    const char *name;
    Scenario *(*draw)(void **state, int count);
    int base_count; // from about this many, a node has as many targets in range as it will try
} StageFamily;

// Every stage of every family can be won.
extern const StageFamily STAGE_FAMILIES[];
extern const int STAGE_FAMILY_COUNT;

Scenario *large_stage_named(void **state, const char *name, int count);
