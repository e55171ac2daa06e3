// One tick of a stage: a pure function of state and intents, with no clock, I/O or allocation.
#pragma once

#include "base/random.h"
#include "sim/intent.h"
#include "sim/lag_compensation.h"

enum { TRAIL_STRIDE_TICKS = 8, TRAIL_LENGTH = 16, NO_LEDGE_LINK = -1, BOW_TICKS = 120 };

// What a puppet has in mind.
typedef struct {
    int32_t temperament;
    int32_t crank;
    int32_t charge_at; // a claque's beat, or 0
    int32_t blocked_ticks;
    int32_t ledge, goal_ledge, link; // the way that it last found, and from where to where
} Mind;

// What only the server knows.
typedef struct {
    Random random;
    Mind minds[ACTOR_CAP];
    Point trail[TRAIL_LENGTH]; // Tansy's steps, less her deck's offset
    int32_t trail_decks[TRAIL_LENGTH];
    Point applauded_at;
    int32_t applauded_deck, applause_noted, applause_at_bouquet;
    int32_t dart_at;
    int32_t spawner_paid[SPAWNER_CAP], spawner_ready_at[SPAWNER_CAP]; // by Thing.gear
    uint32_t spent_at_mark[SPENT_WORDS];
    DeckProgress decks_at_mark[DRIVEN_DECK_CAP];
    uint8_t damage[THING_CAP], attacks[THING_CAP]; // of puppets asleep
} ServerState;

typedef struct {
    Tableau tableau;
    ServerState server;
    RewindFrame history[HISTORY_TICKS];
} StageState;

// Sets a new stage with Tansy at its start. The bill, the run and the events in `stage` are kept.
void stage_begin(const Rules *rules, StageState *stage, uint32_t seed);
// Brings Tansy on afresh at a chalk mark (or NO_THING, the start), with the puppets near it on their marks.
void stage_respawn_at(const Rules *rules, StageState *stage, int32_t chalk_mark);
void stage_step(const Rules *rules, StageState *stage, Intent hero, Intent understudy);
// OUTCOME_WON once the act is cleared and the bow is taken.
Outcome stage_outcome(const Rules *rules, const Tableau *tableau);
uint64_t stage_hash(const StageState *stage);

// Prediction: the very code that stage_step runs for the machinery and for one player, and nothing else.
// Other actors stand still, but feel Tansy's blows. New takes and doors wait for the server.
void stage_predict_tansy(const Rules *rules, Tableau *tableau, Intent intent, const RewindFrame *seen);
void stage_predict_understudy(const Rules *rules, Tableau *tableau, Intent intent);
