// The rules of a duel: its stages, halves, rounds and handicaps. show.c moves it from phase to phase.
#pragma once

#include "sim/stage.h"

typedef struct {
    bool catch_up;      // whoever is behind gets a handicap
    int32_t head_start; // as duel_head_start gives it; only a proposal until it is agreed
} DuelSetup;

// What clients need not see.
typedef struct {
    Random random;
    uint64_t stages_used; // a bit for each act
    uint32_t round_seed;  // both halves of a round begin alike
    int32_t opener;       // the seat that is Tansy first in the first round
    int32_t agreed_head_start;
    int32_t absent_ticks[SEAT_COUNT];
} DuelState;

// Each of these three leaves a half ready for casting, unless duel_next_half is false: the duel is then over.
void duel_begin(DuelState *state, const Playlist *playlist, StageState *stage, const DuelSetup *setup,
                Run run, uint32_t seed);
// The other player opens it, and the head start stands.
void duel_begin_rematch(DuelState *state, const Playlist *playlist, StageState *stage, uint32_t seed);
bool duel_next_half(DuelState *state, const Playlist *playlist, StageState *stage);

// Settles whatever the players left undecided. A head start stands only if the player whom it sets back is
// ready, or both are `on_one_screen`.
void duel_end_casting(DuelState *state, const Rules *rules, Tableau *tableau, bool on_one_screen);
// Call after each tick of the fight, with Tansy's card before it. True once the half is over.
bool duel_watch_fight(const Rules *rules, Tableau *tableau, int32_t card_before);
// Records the half, and judges the round if it was the second.
void duel_end_half(Tableau *tableau);

// Counts time that a seat has kept the duel waiting, and returns the ticks left of its allowance.
int32_t duel_count_absence(DuelState *state, int32_t seat, int32_t ticks);
void duel_forfeit(Tableau *tableau, int32_t seat);
