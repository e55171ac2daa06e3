// Stages that are as costly as a server's limits allow. The caller releases each document.
#pragma once

#include "content/content.h"

// Where the crowd stands.
typedef enum {
    CROWD_ON_FLOOR,
    CROWD_ON_DECKS,    // that ride on one another, and move
    CROWD_IN_SHADOWS,  // of moving lamps, in the dark
    CROWD_OVER_LEDGES, // many, for foes to find paths over, above a deep pit
    CROWD_PLACE_COUNT
} CrowdPlace;

extern const char *const CROWD_PLACE_NAMES[CROWD_PLACE_COUNT];

// Round the start: a full house of hunting foes, and then as many of `type` as may be.
json_t *heavy_stage_crowd(const Content *content, const char *type, CrowdPlace place);

typedef enum { BULK_TILES, BULK_OBJECTS, BULK_NUMBERS, BULK_KEYS, BULK_COUNT } Bulk;

extern const char *const BULK_NAMES[BULK_COUNT];

// Slow to load.
json_t *heavy_stage_bulk(Bulk bulk);
