#include "sim/duel_casting.h"

#include "sim/casting.h"
#include "sim/tansy.h"

// For this long a Ready is ignored: it was meant to pass the last result, or for the last head start.
enum { DEAF_TICKS = 30 };
// A proposal leaves this long to answer it.
enum { ANSWER_TICKS = 10 * TICKS_PER_SECOND };
enum { RUN_COUNT_LIMIT = 255 }; // as much card or purse as a snapshot carries

static bool hears_ready(const MatchState *match)
{
    return match->clock - max_i32(match->phase_since, match->duel.proposed_at) >= DEAF_TICKS;
}

void duel_pick_trick(const Rules *rules, Tableau *tableau, int32_t offer)
{
    Seat *seat = &tableau->match.seats[tableau->match.hero_seat];
    if (seat->offers[offer] == NO_TRICK)
        return;
    tableau->run.tricks = 1 << seat->offers[offer];
    tableau->tansy.card = tansy_full_card(rules, &tableau->run);
    seat->picks_left = 0;
    seat->ready = true;
}

void duel_set_head_start(const Rules *rules, Tableau *tableau, int32_t steps)
{
    const DuelTuning *tuning = &rules->tuning->duel;
    Duel *duel = &tableau->match.duel;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        int32_t behind = max_i32(duel->rounds_won[1 - seat] - duel->rounds_won[seat], 0);
        duel->head_start[seat] = max_i32(seat == 0 ? steps : -steps, 0);
        duel->handicap[seat] =
            duel->head_start[seat] + (duel->catch_up && behind > 0 ? behind + duel->routed[seat] : 0);
    }
    int32_t hero = tableau->match.hero_seat;
    Run *run = &tableau->run;
    run->extra_card = min_i32(duel->handicap[hero] * tuning->handicap_card, RUN_COUNT_LIMIT);
    run->purse = min_i32(tuning->purse + duel->handicap[1 - hero] * tuning->handicap_purse, RUN_COUNT_LIMIT);
    tableau->tansy.card = tansy_full_card(rules, run);
    duel->halves[hero].card_lost = -run->extra_card;
    int32_t piece = tableau->casting.piece;
    if (casting_coins_left(rules, tableau) < 0) {
        casting_begin(rules, tableau, NO_THING);
        casting_begin(rules, tableau, piece);
        tableau->casting.open = true;
    }
}

static void propose_head_start(const Rules *rules, Tableau *tableau, int32_t change)
{
    MatchState *match = &tableau->match;
    int32_t steps = duel_head_start(&match->duel) + change;
    if (!duel_takes_head_start(match) || abs_i32(steps) > HEAD_START_LIMIT)
        return;
    match->duel.proposed_at = match->clock;
    tableau->run.tricks = 0;
    match->seats[match->hero_seat].picks_left = 1;
    match->seats[0].ready = match->seats[1].ready = false;
    duel_set_head_start(rules, tableau, steps);
    int32_t latest = match->phase_since + 2 * rules->tuning->duel.casting_ticks;
    match->phase_until = max_i32(match->phase_until, min_i32(match->clock + ANSWER_TICKS, latest));
    tableau_emit(tableau, EVENT_CAST_CHANGED, tableau->tansy.body.at, NO_THING, 0);
}

static void cast(const Rules *rules, Tableau *tableau, Seat *seat, Intent intent)
{
    const MatchState *match = &tableau->match;
    if (intent.pressed & (BUTTON_JUMP | BUTTON_DUCK | BUTTON_CONTEXT))
        seat->ready = false;
    casting_step(rules, tableau, intent);
    if ((intent.pressed & BUTTON_ATTACK) && hears_ready(match)) {
        seat->ready = true;
        tableau->casting.carrying = false;
    }
}

void duel_casting_step(const Rules *rules, Tableau *tableau, int32_t seat, Intent intent)
{
    if (intent.order == ORDER_HEAD_START_FIRST || intent.order == ORDER_HEAD_START_SECOND)
        propose_head_start(rules, tableau, intent.order == ORDER_HEAD_START_FIRST ? 1 : -1);
    else if (seat != tableau->match.hero_seat)
        cast(rules, tableau, &tableau->match.seats[seat], intent);
    else if ((intent.order == ORDER_PICK_FIRST || intent.order == ORDER_PICK_SECOND) &&
             hears_ready(&tableau->match))
        duel_pick_trick(rules, tableau, intent.order - ORDER_PICK_FIRST);
}
