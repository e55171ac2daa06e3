// The half of a stage's state that clients never see: the AI's memory, the random numbers, and what sleeps.
#pragma once

#include "base/random.h"
#include "sim/glove_plan.h"
#include "sim/glove_remarks.h"

enum { TRAIL_STRIDE_TICKS = 8, TRAIL_LENGTH = 16, NO_LEDGE_LINK = -1 };

// One puppet's AI state.
typedef struct {
    int32_t temperament;
    int32_t crank;
    int32_t charge_at; // when a claque charges, or 0
    int32_t blocked_ticks;
    int32_t limp_ticks;              // how long it has stood since the Understudy left it
    int32_t ledge, goal_ledge, link; // the last path found: its ends, and its first LedgeLink
    int32_t met_at;                  // when it was last within Tansy's reach, or hurt
    int32_t checked_card;            // these two are as they were when sim/booing.c last looked
    Fixed checked_x;
    int32_t copied_swing;   // the last of Tansy's that it has yet to give back
    int32_t entrance_ticks; // left
} Mind;

// The empty seat's AI.
typedef struct {
    GlovePlan plan;
    GloveRemarks remarks;
    int32_t heading; // Tansy's
    int32_t rest_until, leave_at, hold_until;
    int32_t cut, cues, body_id; // as they were when it last looked
} GloveMind;

typedef struct {
    Random random;
    GloveMind glove_mind;
    Mind minds[ACTOR_CAP];
    Point trail[TRAIL_LENGTH]; // where Tansy has been, relative to her deck
    int32_t trail_decks[TRAIL_LENGTH];
    Point applauded_at;
    int32_t applauded_deck, applause_noted, applause_at_bouquet;
    int32_t dart_at;
    // By Thing.slot: how many puppets worth Applause each has spawned, and when it may spawn the next.
    int32_t spawner_paid[SPAWNER_CAP], spawner_ready_at[SPAWNER_CAP];
    uint32_t spent_at_mark[SPENT_WORDS]; // as they were at the last chalk mark
    DeckProgress decks_at_mark[DRIVEN_DECK_CAP];
    uint8_t damage[THING_CAP], attacks[THING_CAP]; // of sleeping puppets, by spawn point
} ServerState;
