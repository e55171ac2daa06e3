// Enough of a run to take it up again at its chalk mark.
#pragma once

#include "sim/stage.h"

typedef struct {
    Run run, opening;
    int32_t chalk_mark;
    int32_t gears[GEAR_CAP];
    uint32_t spent[SPENT_WORDS];
} Bookmark;

// Take one from a confirmed tableau whenever Bill.bookmarks changes.
void bookmark_take(const Tableau *tableau, Bookmark *bookmark);
// Whether it could have come from this stage. Check any that was read from a file or a packet.
bool bookmark_fits(const Rules *rules, const Bookmark *bookmark);
// After stage_begin.
void bookmark_restore(const Rules *rules, StageState *stage, const Bookmark *bookmark);
