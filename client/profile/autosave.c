#include "profile/autosave.h"

#include "sim/actor.h"
#include "sim/landing.h"
#include "sim/machinery.h"
#include "sim/run.h"
#include "sim/tansy.h"

#include <string.h>

// `resumed` is the condition that the room began in, or NULL.
static void counters_start(ThingCounters *counters, const Tableau *first, const SavedCondition *resumed)
{
    *counters = (ThingCounters){.epoch = first->match.epoch, .takes_lost = run_takes_lost(&first->run)};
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
    counters->take_lost |= run_takes_lost(&confirmed->run) > counters->takes_lost;
    counters->takes_lost = run_takes_lost(&confirmed->run);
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

static void save_counters(const ThingCounters *counters, const Level *level, const Tableau *confirmed,
                          SavedCondition *condition)
{
    for (int32_t index = 1, kept = 0; index < level->thing_count && kept < SAVED_COUNTER_CAP; index++)
        if (counters->counts[index] != 0 && !thing_spent(confirmed, index))
            condition->counters[kept++] = saved_counter(index, counters->counts[index]);
}

void autosave_change_room(Autosave *autosave, const Tableau *first)
{
    counters_start(&autosave->counters, first, NULL);
    autosave->saves_seen = autosave->epoch_ended = 0;
}

static void note_charged(Autosave *autosave, const Run *run)
{
    autosave->hits_charged = run->hits_taken;
    autosave->jeers_charged = run->jeers_earned;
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
    note_charged(autosave, &first->run);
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

static SaveState retry_save(const Rules *rules, const Tableau *confirmed)
{
    Run run = run_retry_stage(rules, confirmed);
    return save_state_at_start(&run);
}

// Between saves the stage is not fit to be saved. So the last save is charged with what she has lost since,
// and leaving undoes none of it.
static SaveState charged_save(const Autosave *autosave, const Rules *rules, const Tableau *confirmed,
                              bool take_lost)
{
    const Run *now = &confirmed->run;
    if (now->takes == 0)
        return retry_save(rules, confirmed);
    SaveState charged = autosave->last_save;
    charged.run.takes = now->takes;
    charged.run.takes_lost_to_falls = now->takes_lost_to_falls;
    charged.run.takes_lost_to_hits = now->takes_lost_to_hits;
    charged.run.hits_taken = now->hits_taken;
    charged.run.jeers = max_i32(charged.run.jeers, now->jeers);
    charged.run.jeers_earned = now->jeers_earned;
    charged.run.earlier_ticks = now->earlier_ticks + confirmed->tick;
    int32_t *card = &charged.condition.card;
    if (take_lost)
        *card = 0;
    else if (confirmed->tansy.card < (*card ? *card : tansy_full_card(rules, now)))
        *card = confirmed->tansy.card;
    return charged;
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
        saved->save_state = retry_save(rules, confirmed);
        return just_over && autosave->has_save;
    }
    if (autosave->counters.take_lost) {
        saved->save_state = charged_save(autosave, rules, confirmed, true);
        return autosave->has_save &&
               run_takes_lost(&autosave->last_save.run) != run_takes_lost(&confirmed->run);
    }
    if (autosave->saves_seen == match->save_count)
        return false;
    autosave->saves_seen = match->save_count;
    save_state_capture(rules, confirmed, &saved->save_state);
    save_counters(&autosave->counters, rules->level, confirmed, &saved->save_state.condition);
    // A new run replaces an older save only once it has made some progress.
    return autosave->has_save || confirmed->run.stages_cleared > 0 || confirmed->chalk_mark != NO_THING;
}

// Each hit and jeer is written at once, so that killing the game undoes none.
static bool charge_due(const Autosave *autosave, const Tableau *confirmed)
{
    const Run *now = &confirmed->run;
    return autosave->has_save && confirmed->tansy.state == TANSY_ON_STAGE &&
           confirmed->match.phase != PHASE_ENDING &&
           (now->hits_taken != autosave->hits_charged || now->jeers_earned != autosave->jeers_charged);
}

static SavedRun empty_save(const Autosave *autosave)
{
    bool guest = autosave->slot == SLOT_UNCHOSEN && autosave->spare_only;
    return (SavedRun){.guest = guest, .slot = guest ? SLOT_UNCHOSEN : max_i32(autosave->slot, 1)};
}

bool autosave_take_due(Autosave *autosave, const Rules *rules, const Tableau *confirmed, Role role,
                       SavedRun *saved)
{
    // Whoever joined as the Understudy stays a guest if the two swap roles.
    autosave->spare_only |= autosave->slot == SLOT_UNCHOSEN && role != ROLE_HERO;
    *saved = empty_save(autosave);
    if (save_due(autosave, rules, confirmed, saved)) {
        autosave->has_save = saved->stage != NULL;
        autosave->last_save = saved->save_state;
    } else if (charge_due(autosave, confirmed)) {
        saved->save_state = charged_save(autosave, rules, confirmed, false);
    } else {
        return false;
    }
    note_charged(autosave, &confirmed->run);
    return true;
}

bool autosave_take_last(Autosave *autosave, const Tableau *last, SavedRun *saved)
{
    const Playlist *show = autosave->show;
    int32_t stage = last->match.act;
    *saved = empty_save(autosave);
    if (last->tansy.state == TANSY_BOWING && stage + 1 < show->act_count) {
        NextStage next = run_next_stage(show, last);
        saved->stage = show->acts[stage + 1];
        saved->save_state = save_state_at_start(&next.run);
        memcpy(saved->save_state.condition.picks, next.picks, sizeof next.picks);
        return true;
    }
    if (!autosave->has_save || last->match.phase == PHASE_ENDING || autosave->counters.take_lost)
        return false;
    Rules rules = playlist_rules(show, stage);
    Tableau left = *last;
    bool doomed = tansy_cannot_land(&rules, last);
    if (doomed)
        run_lose_take(&rules, &left);
    saved->stage = show->acts[stage];
    saved->save_state = charged_save(autosave, &rules, &left, doomed);
    return memcmp(&saved->save_state, &autosave->last_save, sizeof saved->save_state) != 0;
}
