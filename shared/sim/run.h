// What a run carries from one stage to the next, and into another attempt at a stage that was lost. The
// server and a player's saves both go by these, so leaving at any moment changes nothing.
#pragma once

#include "sim/tableau.h"

// How long this attempt had been going at a tick of that tableau's stage, counting what came before a resume.
static inline int32_t ticks_into_stage(const Tableau *tableau, int32_t tick)
{
    return tableau->run.earlier_ticks - tableau->run_at_start.earlier_ticks + tick;
}

// The access setting. It gives way where takes are the point: on Opening night, and in a contest.
static inline bool run_has_unlimited_takes(const Rules *rules, const Tableau *tableau)
{
    return rules->tuning->stage.unlimited_takes && !tableau->run.opening_night &&
           !match_is_contest(&tableau->match);
}

// Whether the run has cleared every stage before `stage`.
static inline bool run_is_from_first_stage(const Run *at_start, int32_t stage)
{
    return at_start->stages_cleared == stage;
}

// Counts it, as lost to a hit or to a fall.
void run_lose_take(const Rules *rules, Tableau *tableau);
// This attempt so far.
StageResult stage_result(const Tableau *tableau);
// Whether `run`, on clearing `stage`, has ended its act with enough Applause for a second trick.
bool run_earns_encore(const Playlist *playlist, int32_t stage, const Run *run);

typedef struct {
    Run run;
    int32_t picks[SEAT_COUNT]; // by Role: tricks to be chosen first
} NextStage;

// What follows if the tableau's stage, which is not the playlist's last, is cleared now.
NextStage run_next_stage(const Playlist *playlist, const Tableau *tableau);
// For another attempt at a stage that was lost. What the lost one won is gone, and its time, its hits and its
// lost takes still count. An Opening night goes on as an ordinary run.
Run run_retry_stage(const Rules *rules, const Tableau *tableau);
