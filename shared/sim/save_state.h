// What a save holds: enough of a run to resume it at its chalk mark.
#pragma once

#include "sim/stage.h"

enum { SAVED_COUNTER_CAP = 32, SAVED_COUNTER_LIMIT = 255 };

// What a respawn would reset, but a save keeps. All zeros is a fresh start.
typedef struct {
    int32_t card; // 0 for all of it
    int32_t weapon;
    int32_t cues_gained;                 // since the stage began; it may be negative
    int32_t picks[SEAT_COUNT];           // by Role: tricks still to be picked before the act begins
    int32_t counters[SAVED_COUNTER_CAP]; // see saved_counter; 0 after the last
} SavedCondition;

// `count` is the health that a puppet has lost, or how many paying puppets a wing door has sent.
static inline int32_t saved_counter(int32_t thing, int32_t count)
{
    return thing * (SAVED_COUNTER_LIMIT + 1) + count;
}

static inline int32_t saved_counter_thing(int32_t entry)
{
    return entry / (SAVED_COUNTER_LIMIT + 1);
}

static inline int32_t saved_counter_value(int32_t entry)
{
    return entry % (SAVED_COUNTER_LIMIT + 1);
}

typedef struct {
    Run run, run_at_start;
    int32_t chalk_mark;
    int32_t deck_progress[DRIVEN_DECK_CAP];
    uint32_t spent[SPENT_WORDS];
    SavedCondition condition; // last, since the earliest replays have none
} SaveState;

// Capture one from a confirmed tableau whenever MatchState.save_count changes. Its counters are left zero.
// With no takes left, it is the start of another attempt.
void save_state_capture(const Rules *rules, const Tableau *tableau, SaveState *save_state);
// At the start of a stage.
SaveState save_state_at_start(const Run *run);
// Whether it could have come from this stage. Check any that was read from a file or a packet.
bool save_state_is_valid(const Rules *rules, const SaveState *save_state);
// After stage_begin.
void save_state_restore(const Rules *rules, StageState *stage, const SaveState *save_state);
