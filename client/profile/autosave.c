#include "profile/autosave.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/run.h"

#include <string.h>

// `resumed` is the condition that the room began in, or NULL.
static void counters_start(ThingCounters *counters, const Tableau *first, const SavedCondition *resumed)
{
    *counters = (ThingCounters){.epoch = first->match.epoch, .takes = first->run.takes};
    for (int32_t at = 0; resumed && at < SAVED_COUNTER_CAP; at++)
        counters->counts[saved_counter_thing(resumed->counters[at])] =
            (uint8_t)saved_counter_value(resumed->counters[at]);
}

// A new take heals the puppets of the room that it begins in.
static void heal_room(ThingCounters *counters, const Level *level, int32_t room)
{
    for (int32_t index = 0; index < level->thing_count; index++)
        if (level->things[index].kind == THING_PUPPET && level->things[index].room == room)
            counters->counts[index] = 0;
}

static void counters_update(ThingCounters *counters, const Rules *rules, const Tableau *confirmed)
{
    if (counters->epoch != confirmed->match.epoch)
        counters_start(counters, confirmed, NULL);
    const Thing *things = rules->level->things;
    counters->take_lost |= confirmed->run.takes < counters->takes;
    counters->takes = confirmed->run.takes;
    if (counters->take_lost && confirmed->tansy.state == TANSY_ON_STAGE) {
        counters->take_lost = false;
        heal_room(counters, rules->level, things[confirmed->chalk_mark].room);
    }
    for (const Actor *actor = confirmed->actors; actor < confirmed->actors + ACTOR_CAP; actor++) {
        uint8_t *count = &counters->counts[actor->thing];
        bool new_and_rewarding = actor->id > counters->last_actor_id && !(actor->flags & ACTOR_NO_APPLAUSE);
        if (machine_at(rules->level, actor->thing)->effect == TRIGGER_SPAWNS && new_and_rewarding &&
            *count < SAVED_COUNTER_LIMIT)
            ++*count;
        else if (actor_active(actor) && actor_owns_spawn_point(rules, actor))
            *count = (uint8_t)clamp_i32(actor_type(rules, actor)->card - actor->card, 0, SAVED_COUNTER_LIMIT);
    }
    counters->last_actor_id = confirmed->last_actor_id;
}

static SavedCondition saved_condition(const ThingCounters *counters, const Rules *rules,
                                      const Tableau *confirmed)
{
    const MatchState *match = &confirmed->match;
    SavedCondition condition = {.card = max_i32(confirmed->tansy.card, 0),
                                .weapon = confirmed->tansy.weapon,
                                .cues_gained = confirmed->glove.cues - rules->tuning->glove.first_cues};
    // An empty seat is still owed its trick, but only until the act starts.
    for (int32_t seat = 0; confirmed->tick == 0 && seat < SEAT_COUNT; seat++)
        condition.picks[seat_role(match, seat)] = match->seats[seat].picks_left;
    for (int32_t index = 1, kept = 0; index < rules->level->thing_count && kept < SAVED_COUNTER_CAP; index++)
        if (counters->counts[index] != 0 && !thing_spent(confirmed, index))
            condition.counters[kept++] = saved_counter(index, counters->counts[index]);
    return condition;
}

void autosave_change_room(Autosave *autosave, const Tableau *first)
{
    counters_start(&autosave->counters, first, NULL);
    autosave->saves_seen = autosave->epoch_ended = 0;
}

// A room that was already open ignores the save that was sent to it.
static void start_run(Autosave *autosave, const Rules *rules, const Tableau *first)
{
    const SaveState *sent = &autosave->setup.save_state;
    autosave->started = true;
    autosave->has_save = autosave->setup.resumed && autosave->setup.stage->hash == rules->level->hash &&
                         first->chalk_mark == sent->chalk_mark &&
                         first->run.earlier_ticks == sent->run.earlier_ticks;
    if (autosave->spare_only && autosave->setup.resumed && !autosave->has_save)
        autosave->slot = SLOT_UNCHOSEN;
    autosave->last_save = *sent;
    counters_start(&autosave->counters, first, autosave->has_save ? &sent->condition : NULL);
    // Writing the same save again would only replace its backup.
    autosave->saves_seen = autosave->has_save ? first->match.save_count : 0;
}

void autosave_observe(Autosave *autosave, const Rules *rules, const Tableau *confirmed)
{
    if (!autosave->started && confirmed->match.act != ACT_REHEARSAL)
        start_run(autosave, rules, confirmed);
    counters_update(&autosave->counters, rules, confirmed);
}

static SaveState restart_save(const Rules *rules, const Tableau *confirmed)
{
    Run run = run_retry_stage(rules, confirmed);
    return (SaveState){.run = run, .run_at_start = run};
}

// The stage is fit to save only once the new take begins. Until then the last save is charged with the loss,
// so that leaving in between does not undo it.
static bool charge_lost_take(const Autosave *autosave, const Rules *rules, const Tableau *confirmed,
                             SaveState *save_state)
{
    const Run *run = &confirmed->run;
    if (run->takes == 0) {
        if (autosave->last_save.run.takes_lost_to_falls + autosave->last_save.run.takes_lost_to_hits ==
            run_takes_lost(run))
            return false;
        *save_state = restart_save(rules, confirmed);
    } else {
        *save_state = autosave->last_save;
        save_state->run.takes = run->takes;
        save_state->run.takes_lost_to_falls = run->takes_lost_to_falls;
        save_state->run.takes_lost_to_hits = run->takes_lost_to_hits;
        save_state->condition.card = 0;
    }
    return autosave->has_save && memcmp(save_state, &autosave->last_save, sizeof *save_state) != 0;
}

// With no stage, the slot is to be emptied.
static bool save_due(Autosave *autosave, const Rules *rules, const Tableau *confirmed, SavedRun *saved)
{
    const MatchState *match = &confirmed->match;
    const Playlist *show = autosave->show;
    bool bowing = confirmed->tansy.state == TANSY_BOWING;
    saved->stage = bowing ? NULL : show->acts[match->act];
    if (bowing || match->phase == PHASE_ENDING) {
        bool just_over =
            autosave->epoch_ended != match->epoch && (!bowing || match->act == show->act_count - 1);
        autosave->epoch_ended = match->epoch;
        saved->save_state = restart_save(rules, confirmed);
        return just_over && autosave->has_save;
    }
    if (autosave->counters.take_lost)
        return charge_lost_take(autosave, rules, confirmed, &saved->save_state);
    if (autosave->saves_seen == match->save_count)
        return false;
    autosave->saves_seen = match->save_count;
    save_state_capture(confirmed, &saved->save_state);
    saved->save_state.condition = saved_condition(&autosave->counters, rules, confirmed);
    // A new run replaces an older save only once it has made some progress.
    return autosave->has_save || confirmed->run.stages_cleared > 0 || confirmed->chalk_mark != NO_THING;
}

bool autosave_take_due(Autosave *autosave, const Rules *rules, const Tableau *confirmed, Role role,
                       SavedRun *saved)
{
    // Whoever joined as the Understudy stays a guest if the two swap roles.
    autosave->spare_only |= autosave->slot == SLOT_UNCHOSEN && role != ROLE_HERO;
    bool guest = autosave->slot == SLOT_UNCHOSEN && autosave->spare_only;
    *saved = (SavedRun){.guest = guest, .slot = guest ? SLOT_UNCHOSEN : max_i32(autosave->slot, 1)};
    if (!save_due(autosave, rules, confirmed, saved))
        return false;
    autosave->has_save = saved->stage != NULL;
    autosave->last_save = saved->save_state;
    return true;
}
