// What the players of a duel do before each half: the Understudy casts, Tansy picks a trick, and before the
// first either may propose a head start. The server runs it, and each client predicts its own part.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

enum { HEAD_START_LIMIT = 3 };

// One tick of PHASE_CASTING for one seat. Picking a trick is Tansy's Ready, and the attack key is the
// Understudy's, which any change to the cast takes back.
void duel_casting_step(const Rules *rules, Tableau *tableau, int32_t seat, Intent intent);
// Gives Tansy the first or second trick on offer, in place of any that she had picked.
void duel_pick_trick(const Rules *rules, Tableau *tableau, int32_t offer);

static inline bool duel_takes_head_start(const MatchState *match)
{
    return match->phase == PHASE_CASTING && match->duel.round == 1 && match->duel.half == 0;
}

// In steps, for seat 0; below zero if seat 1 has it.
static inline int32_t duel_head_start(const Duel *duel)
{
    return duel->head_start[0] - duel->head_start[1];
}

// Sets it, and this half's handicaps with it. A cast that the purse no longer pays for becomes the stage's
// own.
void duel_set_head_start(const Rules *rules, Tableau *tableau, int32_t steps);
