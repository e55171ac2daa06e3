#include "sim/save_state.h"

#include "sim/behaviour.h"
#include "sim/decks.h"
#include "sim/glove.h"
#include "sim/machinery.h"
#include "sim/run.h"
#include "sim/spawning.h"
#include "sim/tansy.h"

#include <string.h>

enum { COUNT_LIMIT = 99999999, HERO_PICK_LIMIT = 2, UNDERSTUDY_PICK_LIMIT = 1 };

SaveState save_state_at_start(const Run *run)
{
    return (SaveState){.run = *run, .run_at_start = *run};
}

void save_state_capture(const Rules *rules, const Tableau *tableau, SaveState *save_state)
{
    if (tableau->run.takes == 0) {
        Run retry = run_retry_stage(rules, tableau);
        *save_state = save_state_at_start(&retry);
        return;
    }
    *save_state = (SaveState){
        .run = tableau->run, .run_at_start = tableau->run_at_start, .chalk_mark = tableau->chalk_mark};
    save_state->run.earlier_ticks += tableau->tick;
    for (int32_t number = 0; number < DRIVEN_DECK_CAP; number++)
        save_state->deck_progress[number] = tableau->decks[number].progress;
    memcpy(save_state->spent, tableau->spent, sizeof save_state->spent);
    SavedCondition *condition = &save_state->condition;
    *condition =
        (SavedCondition){.card = tableau->tansy.state == TANSY_FALLEN ? 0 : max_i32(tableau->tansy.card, 0),
                         .weapon = tableau->tansy.weapon,
                         .cues_gained = tableau->glove.cues - rules->tuning->glove.first_cues};
    // An empty seat is still owed its trick, but only until the stage starts.
    for (int32_t seat = 0; tableau->tick == 0 && seat < SEAT_COUNT; seat++)
        condition->picks[seat_role(&tableau->match, seat)] = tableau->match.seats[seat].picks_left;
}

static bool within(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

static bool run_fits(const Rules *rules, const Run *run)
{
    const Tuning *tuning = rules->tuning;
    int32_t counts[] = {
        run->applause,           run->secrets,      run->hits_taken,         run->stages_cleared,
        run->earlier_ticks,      run->notices,      run->possessions,        run->takes_lost_to_falls,
        run->takes_lost_to_hits, run->jeers_earned, run->applause_before_act};
    for (int at = 0; at < COUNT_OF(counts); at++)
        if (!within(counts[at], 0, COUNT_LIMIT))
            return false;
    return within(run->jeers, 0, tuning->house.curtain_jeers) && within(run->takes, 1, tuning->tansy.takes) &&
           (run->tricks & ~ALL_TRICKS) == 0 && within(run->items, 0, (1 << ITEM_COUNT) - 1) &&
           within(run->buttons, 0, tansy_button_cap(rules, run)) && within(run->second_house, 0, 1) &&
           within(run->used_dev_keys, 0, 1) && within(run->purse, 0, tuning->purse.limit) &&
           run->extra_card == 0 && within(run->opening_night, 0, 1) && within(run->abridged, 0, 1);
}

static bool condition_fits(const Level *level, const SavedCondition *condition)
{
    for (const int32_t *entry = condition->counters; entry < condition->counters + SAVED_COUNTER_CAP; entry++)
        if (!within(*entry, 0, saved_counter(level->thing_count - 1, SAVED_COUNTER_LIMIT)))
            return false;
    return within(condition->card, 0, COUNT_LIMIT) && within(condition->weapon, 0, WEAPON_COUNT - 1) &&
           within(condition->cues_gained, -COUNT_LIMIT, COUNT_LIMIT) &&
           within(condition->picks[ROLE_HERO], 0, HERO_PICK_LIMIT) &&
           within(condition->picks[ROLE_UNDERSTUDY], 0, UNDERSTUDY_PICK_LIMIT);
}

static bool decks_fit(const Level *level, const int32_t progress[DRIVEN_DECK_CAP])
{
    for (int32_t number = 0; number < DRIVEN_DECK_CAP; number++) {
        int32_t full = number < level->driven_deck_count
                           ? deck_full_progress(&level->things[level->driven_decks[number]])
                           : 0;
        if (!within(progress[number], 0, full))
            return false;
    }
    return true;
}

// With its exit or its final boss spent, a stage would have no way to end.
static bool spent_fits(const Rules *rules, const uint32_t spent[SPENT_WORDS])
{
    const Level *level = rules->level;
    for (int32_t index = 0; index < THING_CAP; index++)
        if (spent_has(spent, index) &&
            (index >= level->thing_count || (thing_ends_stage(rules->cast, &level->things[index]) &&
                                             boss_next_mark(level, index) == NO_THING)))
            return false;
    return true;
}

bool save_state_is_valid(const Rules *rules, const SaveState *save_state)
{
    const Level *level = rules->level;
    int32_t mark = save_state->chalk_mark;
    return decks_fit(level, save_state->deck_progress) && spent_fits(rules, save_state->spent) &&
           run_fits(rules, &save_state->run) && run_fits(rules, &save_state->run_at_start) &&
           condition_fits(level, &save_state->condition) && within(mark, 0, level->thing_count - 1) &&
           (mark == NO_THING || level->things[mark].kind == THING_CHALK_MARK);
}

static void restore_counters(const Rules *rules, StageState *stage, const int32_t *counters)
{
    // Those awake at the start would otherwise overwrite their damage when they were removed.
    if (counters[0] != 0)
        spawning_remove_all(rules, &stage->tableau, &stage->server);
    for (int32_t at = 0; at < SAVED_COUNTER_CAP && counters[at] != 0; at++) {
        const Thing *thing = &rules->level->things[saved_counter_thing(counters[at])];
        if (thing->kind == THING_PUPPET)
            stage->server.damage[saved_counter_thing(counters[at])] =
                (uint8_t)saved_counter_value(counters[at]);
        else if (machine_of(thing->kind)->effect == TRIGGER_SPAWNS)
            stage->server.spawner_paid[thing->slot] = saved_counter_value(counters[at]);
    }
}

void save_state_restore(const Rules *rules, StageState *stage, const SaveState *save_state)
{
    Tableau *tableau = &stage->tableau;
    tableau->run = save_state->run;
    tableau->run_at_start = save_state->run_at_start;
    tableau->run_at_start.takes = rules->tuning->tansy.takes;
    for (int32_t number = 0; number < DRIVEN_DECK_CAP; number++)
        tableau->decks[number] = (DeckProgress){save_state->deck_progress[number], 0};
    memcpy(tableau->spent, save_state->spent, sizeof tableau->spent);
    stage->server.applause_at_bouquet = tableau->run.applause;
    const SavedCondition *condition = &save_state->condition;
    restore_counters(rules, stage, condition->counters);
    stage_respawn_at(rules, stage, save_state->chalk_mark);
    if (condition->card != 0)
        tableau->tansy.card = min_i32(condition->card, tableau->tansy.card);
    tableau->tansy.weapon = condition->weapon;
    if (condition->cues_gained != 0)
        tableau->glove.cues = clamp_i32(rules->tuning->glove.first_cues + condition->cues_gained, 0,
                                        glove_cue_cap(rules, &tableau->run));
}
