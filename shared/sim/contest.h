// Who is winning a match between two players: a double bill or a duel.
#pragma once

#include "sim/tableau.h"

enum { NO_WINNER = -1 };

// Adds a half that is over to the totals of both its players.
void contest_count_half(MatchState *match, const Run *run, bool cleared, int32_t ticks);

// What a double bill pays, beside Applause. Takes and time count only for a Tansy who won.
enum {
    POINTS_PER_TAKE = 500,
    POINTS_PER_SECOND = 10, // under the par
    PAR_SECONDS = 300,
    POINTS_PER_NOTICE = 100
};

typedef struct {
    int32_t count, points;
} ScoreItem;

typedef struct {
    bool itemised; // false in a replay from when only Applause counted; the items then have no points
    int32_t applause;
    ScoreItem takes, seconds, notices; // takes left, seconds taken, and Notices won as the Understudy
    int32_t total;
} DoubleBillScore;

// From the halves that are over.
DoubleBillScore double_bill_score(const MatchState *match, int32_t seat);

// The lost card that a round is judged on. It is never below zero, or the other's half could not be won.
static inline int32_t duel_card_counted(const DuelHalf *half)
{
    return max_i32(half->card_lost, 0);
}

// Above zero if the first folded the greater share of its cast's cost.
static inline int64_t duel_folded_lead(const DuelHalf *first, const DuelHalf *second)
{
    return (int64_t)first->folded_cost * second->cast_cost - (int64_t)second->folded_cost * first->cast_cost;
}

// Whether one player has won enough rounds, or the other has forfeited.
bool duel_is_decided(const Tuning *tuning, const Duel *duel);

// The clock stops once she has won or lost.
int32_t duel_fight_ticks_left(const Tuning *tuning, const Tableau *tableau);

// Who is Tansy in the half after this one. The players take turns to open a round, so whoever closes one
// opens the next.
static inline int32_t duel_next_hero_seat(const MatchState *match)
{
    return match->duel.half == 0 ? 1 - match->hero_seat : match->hero_seat;
}

// Not at first, so that keys left over from the fight do not skip it unseen.
static inline bool duel_result_can_be_passed(const MatchState *match)
{
    return match->phase == PHASE_DUEL_RESULT && match->clock - match->phase_since >= 2 * TICKS_PER_SECOND;
}

// The seat that has won a double bill or a duel. NO_WINNER before the ending, in a draw, and in a show.
int32_t contest_winner(const MatchState *match);
