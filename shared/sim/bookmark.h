// Enough of a run to take it up again at its chalk mark.
#pragma once

#include "sim/stage.h"

enum { WEAR_CAP = 32, WEAR_LIMIT = 255 };

// What a new take would put right, but a save keeps. All zeros is an entrance as good as new.
typedef struct {
    int32_t card; // 0 for all of it
    int32_t weapon;
    int32_t cues_gained;       // since the act began; it may be negative
    int32_t picks[SEAT_COUNT]; // by Role: tricks still to be picked before the curtain rises
    int32_t wear[WEAR_CAP];    // see wear_entry; 0 after the last
} Condition;

// `count` is the card that a puppet has lost, or how many paying puppets a wing door has sent.
static inline int32_t wear_entry(int32_t thing, int32_t count)
{
    return thing * (WEAR_LIMIT + 1) + count;
}

static inline int32_t wear_thing(int32_t entry)
{
    return entry / (WEAR_LIMIT + 1);
}

static inline int32_t wear_count(int32_t entry)
{
    return entry % (WEAR_LIMIT + 1);
}

typedef struct {
    Run run, opening;
    int32_t chalk_mark;
    int32_t gears[GEAR_CAP];
    uint32_t spent[SPENT_WORDS];
    Condition condition; // last, since the earliest replays have none
} Bookmark;

// Take one from a confirmed tableau whenever Bill.bookmarks changes. Its condition is left as good as new.
void bookmark_take(const Tableau *tableau, Bookmark *bookmark);
// Whether it could have come from this stage. Check any that was read from a file or a packet.
bool bookmark_fits(const Rules *rules, const Bookmark *bookmark);
// After stage_begin.
void bookmark_restore(const Rules *rules, StageState *stage, const Bookmark *bookmark);
