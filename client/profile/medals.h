// The medals, and the file of those that the player has.
#pragma once

#include "base/error.h"

#include <stdint.h>

// In the order in which they are shown. The file has their names.
typedef enum {
    MEDAL_WINDFALL,
    MEDAL_OUT_OF_STEAM,
    MEDAL_SEA_LEGS,
    MEDAL_CAST_OFF,
    MEDAL_HEAD_FOR_HEIGHTS,
    MEDAL_AS_HERSELF,
    MEDAL_CLOSING_LINE,
    MEDAL_SECOND_HOUSE,
    MEDAL_OPENING_NIGHT,
    MEDAL_OVATION,
    MEDAL_ENCORE,
    MEDAL_NOT_A_MURMUR,
    MEDAL_UNCREASED,
    MEDAL_EARLY_TRAIN,
    MEDAL_MOONSET,
    MEDAL_EVERY_CUPBOARD,
    MEDAL_STRICT_TIME,
    MEDAL_ONE_TAKE,
    MEDAL_WALK_ON, // the Understudy's, from here
    MEDAL_QUICK_CHANGE,
    MEDAL_STAGEHAND,
    MEDAL_GOOD_NOTICES,
    MEDAL_BEATING_TIME,
    MEDAL_HELD_OVER,
    MEDAL_TOP_OF_THE_BILL,
    MEDAL_COUNT,
    NO_MEDAL = MEDAL_COUNT
} Medal;

// One bit for each Medal.
typedef uint32_t MedalSet;

static inline MedalSet medal_bit(Medal medal)
{
    return UINT32_C(1) << medal;
}

typedef struct {
    const char *name;                // in the file, and of its drawing
    const char *title, *description; // show these through TR()
} MedalInfo;

const MedalInfo *medal_info(Medal medal);

typedef struct {
    MedalSet earned;
    int32_t count;
    char dates[MEDAL_COUNT][11]; // 2026-12-25
} Medals;

// It always fills in what it can. False comes with a notice of a file that was set aside or left alone.
bool medals_load(Medals *medals, Error *notice);
// Those not yet in the file are dated today.
bool medals_add(MedalSet earned, Error *notice, Error *error);
