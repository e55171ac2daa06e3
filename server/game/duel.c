#include "game/duel.h"

#include "sim/contest.h"
#include "sim/duel_casting.h"
#include "sim/set_piece.h"

#include <assert.h>

// For the whole duel. It is longer than a dropped player's seat is held, so that another may take it.
enum { ABSENCE_ALLOWANCE_TICKS = 90 * TICKS_PER_SECOND };

static_assert(ACT_CAP <= 64, "stages_used has a bit for each act");

// None comes again until all have been played.
static int32_t draw_stage(DuelState *state, const Playlist *playlist, int32_t last)
{
    int32_t unused[ACT_CAP] = {0};
    int32_t count = 0;
    for (int32_t act = 0; act < playlist->act_count; act++)
        if (!((state->stages_used >> act) & 1U))
            unused[count++] = act;
    bool all_used = count == 0;
    for (int32_t act = 0; all_used && act < playlist->act_count; act++)
        if (act != last || playlist->act_count == 1)
            unused[count++] = act;
    int32_t drawn = unused[random_below(&state->random, count)];
    state->stages_used = (all_used ? 0 : state->stages_used) | UINT64_C(1) << drawn;
    return drawn;
}

// Her buttons come back only up to the duel's own limit, so deeper pockets would be no use.
static void offer_tricks(DuelState *state, MatchState *match)
{
    int32_t tricks[TRICK_SLOTS];
    int32_t count = 0;
    for (int32_t trick = 0; trick < TRICK_SLOTS; trick++)
        if (trick != NO_TRICK && trick != TRICK_DEEP_POCKETS && !TRICK_TYPES[trick].for_understudy)
            tricks[count++] = trick;
    for (int offer = 0; offer < COUNT_OF(match->seats[0].offers); offer++) {
        int32_t drawn = random_below(&state->random, count);
        match->seats[0].offers[offer] = match->seats[1].offers[offer] = tricks[drawn];
        tricks[drawn] = tricks[--count];
    }
}

static void begin_half(const DuelState *state, const Playlist *playlist, StageState *stage, int32_t hero)
{
    Tableau *tableau = &stage->tableau;
    MatchState *match = &tableau->match;
    Rules rules = playlist_rules(playlist, match->act);
    match->epoch++;
    match->hero_seat = hero;
    match->seats[hero].picks_left = 1;
    match->seats[1 - hero].picks_left = 0;
    tableau->run = (Run){.takes = 1,
                         .buttons = min_i32(rules.tuning->duel.buttons, rules.tuning->sling.pocket),
                         .earlier_ticks = tableau->run.earlier_ticks + tableau->tick,
                         .second_house = tableau->run.second_house,
                         .used_dev_keys = tableau->run.used_dev_keys};
    stage_begin(&rules, stage, state->round_seed);
    duel_set_head_start(&rules, tableau, duel_head_start(&match->duel));
}

// A rout is a gap that one step of handicap would not have closed. It earns a step or two more, so that the
// handicap is large between unequal players and stays small between equals.
static void note_routs(const DuelTuning *tuning, Duel *duel)
{
    int32_t damage[SEAT_COUNT];
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        damage[seat] = duel->halves[seat].card_lost + duel->handicap[seat] * tuning->handicap_card;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        duel->routed[seat] = clamp_i32(
            (damage[seat] - damage[1 - seat] - 1) / max_i32(tuning->handicap_card, 1), 0, ROUT_STEP_LIMIT);
}

static void begin_round(DuelState *state, const Playlist *playlist, StageState *stage)
{
    MatchState *match = &stage->tableau.match;
    Duel *duel = &match->duel;
    duel->round++;
    duel->half = 0;
    duel->halves[0] = duel->halves[1] = (DuelHalf){0};
    duel->verdict = VERDICT_NONE;
    duel->round_winner = 0;
    match->act = draw_stage(state, playlist, match->act);
    state->round_seed = random_next(&state->random);
    offer_tricks(state, match);
    begin_half(state, playlist, stage, (state->opener + duel->round - 1) % SEAT_COUNT);
}

static void begin(DuelState *state, const Playlist *playlist, StageState *stage, const DuelSetup *setup)
{
    Tableau *tableau = &stage->tableau;
    MatchState *match = &tableau->match;
    match->outcome = OUTCOME_NONE;
    match->duel = (Duel){.catch_up = setup->catch_up,
                         .head_start = {max_i32(setup->head_start, 0), max_i32(-setup->head_start, 0)}};
    for (Seat *seat = match->seats; seat < match->seats + SEAT_COUNT; seat++)
        *seat = (Seat){.present = seat->present, .pauses_left = playlist->tuning->show.pauses};
    tableau->run.earlier_ticks = tableau->tick = 0;
    begin_round(state, playlist, stage);
}

void duel_begin(DuelState *state, const Playlist *playlist, StageState *stage, const DuelSetup *setup,
                Run run, uint32_t seed)
{
    *state = (DuelState){.random.state = random_next(&(Random){seed})};
    stage->tableau.run = run;
    begin(state, playlist, stage, setup);
}

void duel_begin_rematch(DuelState *state, const Playlist *playlist, StageState *stage, uint32_t seed)
{
    DuelSetup setup = {stage->tableau.match.duel.catch_up, state->agreed_head_start};
    *state = (DuelState){.random.state = seed,
                         .stages_used = state->stages_used,
                         .opener = 1 - state->opener,
                         .agreed_head_start = state->agreed_head_start};
    begin(state, playlist, stage, &setup);
}

bool duel_next_half(DuelState *state, const Playlist *playlist, StageState *stage)
{
    MatchState *match = &stage->tableau.match;
    if (duel_is_decided(playlist->tuning, &match->duel))
        return false;
    if (match->duel.half == 0) {
        match->duel.half = 1;
        begin_half(state, playlist, stage, 1 - match->hero_seat);
    } else {
        note_routs(&playlist->tuning->duel, &match->duel);
        begin_round(state, playlist, stage);
    }
    return true;
}

static void note_cast(const Rules *rules, Tableau *tableau)
{
    DuelHalf *half = &tableau->match.duel.halves[tableau->match.hero_seat];
    CastTally tally = set_piece_tally(rules, tableau);
    half->folded_cost = tally.folded_cost;
    half->cast_cost = tally.cost;
    half->cleared = tableau->tansy.state == TANSY_BOWING && tally.folded == tally.count;
}

void duel_end_casting(DuelState *state, const Rules *rules, Tableau *tableau, bool on_one_screen)
{
    MatchState *match = &tableau->match;
    int32_t proposed = duel_head_start(&match->duel);
    int32_t set_back = proposed > state->agreed_head_start;
    if (on_one_screen || match->seats[set_back].ready)
        state->agreed_head_start = proposed;
    duel_set_head_start(rules, tableau, state->agreed_head_start);
    if (match->seats[match->hero_seat].picks_left > 0)
        duel_pick_trick(rules, tableau, 0);
    tableau->casting.open = tableau->casting.carrying = false;
    note_cast(rules, tableau);
}

bool duel_watch_fight(const Rules *rules, Tableau *tableau, int32_t card_before)
{
    DuelHalf *half = &tableau->match.duel.halves[tableau->match.hero_seat];
    half->card_lost += max_i32(card_before - tableau->tansy.card, 0);
    tableau->run.takes = min_i32(tableau->run.takes, 1); // whatever a player's own stage has lying about
    note_cast(rules, tableau);
    bool ending = tableau->tansy.state == TANSY_BOWING || tableau->run.takes == 0;
    if (ending && half->ticks == 0)
        half->ticks = tableau->tick;
    return stage_outcome(rules, tableau) != OUTCOME_NONE ||
           (!ending && tableau->tick >= rules->tuning->duel.fight_ticks);
}

// Above zero if the first did better.
static int64_t compare_halves(const DuelHalf *first, const DuelHalf *second, Verdict *verdict)
{
    if (first->cleared != second->cleared) {
        *verdict = VERDICT_CLEARED;
        return first->cleared - second->cleared;
    }
    if (!first->cleared) {
        *verdict = VERDICT_FOLDED;
        return duel_folded_lead(first, second);
    }
    int32_t card_lead = duel_card_counted(second) - duel_card_counted(first);
    *verdict = card_lead != 0 ? VERDICT_CARD : VERDICT_TIME;
    return card_lead != 0 ? card_lead : second->ticks - first->ticks;
}

static void judge_round(MatchState *match)
{
    Duel *duel = &match->duel;
    Verdict verdict;
    int64_t lead = compare_halves(&duel->halves[0], &duel->halves[1], &verdict);
    if (lead == 0) {
        verdict = VERDICT_TIE;
        lead = duel->rounds_won[1] - duel->rounds_won[0];
    }
    duel->verdict = (int32_t)verdict;
    duel->round_winner = lead == 0 ? match->hero_seat : lead < 0;
    duel->rounds_won[duel->round_winner]++;
}

void duel_end_half(Tableau *tableau)
{
    MatchState *match = &tableau->match;
    DuelHalf *half = &match->duel.halves[match->hero_seat];
    half->played = true;
    half->ticks = half->ticks ? half->ticks : tableau->tick;
    contest_count_half(match, &tableau->run, half->cleared, half->ticks);
    if (match->duel.half == 1)
        judge_round(match);
}

int32_t duel_count_absence(DuelState *state, int32_t seat, int32_t ticks)
{
    state->absent_ticks[seat] += ticks;
    return max_i32(ABSENCE_ALLOWANCE_TICKS - state->absent_ticks[seat], 0);
}

void duel_forfeit(Tableau *tableau, int32_t seat)
{
    tableau->match.duel.verdict = VERDICT_FORFEIT;
    tableau->match.duel.round_winner = 1 - seat;
    tableau->casting.open = tableau->casting.carrying = false;
}
