// One tick of a stage: a pure function of state and intents, with no clock, I/O or allocation.
#pragma once

#include "sim/broad_phase.h"
#include "sim/intent.h"
#include "sim/lag_compensation.h"
#include "sim/server_state.h"

enum { BOW_TICKS = 120 };

typedef struct {
    Tableau tableau;
    ServerState server;
    RewindFrame history[HISTORY_TICKS];
    NearbyThings nearby;
} StageState;

// Begins a stage with Tansy at its start. The match, the run and the events in `stage` are kept.
void stage_begin(const Rules *rules, StageState *stage, uint32_t seed);
// Respawns Tansy at a chalk mark (or NO_THING, the start), and the puppets near it at their spawn points.
void stage_respawn_at(const Rules *rules, StageState *stage, int32_t chalk_mark);
void stage_step(const Rules *rules, StageState *stage, Intent hero, Intent understudy);
// OUTCOME_WON once the stage is cleared and the bow is taken.
Outcome stage_outcome(const Rules *rules, const Tableau *tableau);
uint64_t stage_hash(const StageState *stage);

// Prediction: the same code that stage_step runs for the machinery and for one player, and nothing else.
// Other actors stand still, but recoil from Tansy's blows. New takes and doors wait for the server.
void stage_predict_tansy(const Rules *rules, Tableau *tableau, Intent intent, const RewindFrame *seen);
void stage_predict_understudy(const Rules *rules, Tableau *tableau, Intent intent);
// Whether stage_predict_tansy moves this actor: it is being knocked back, or has been knocked into a pit.
bool stage_predicts_recoil(const Rules *rules, const Actor *actor);
