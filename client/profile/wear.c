#include "profile/wear.h"

#include "sim/actor.h"

void wear_start(Wear *wear, const Tableau *first, const SavedCondition *resumed)
{
    *wear = (Wear){.epoch = first->match.epoch, .takes = first->run.takes};
    for (int32_t at = 0; resumed && at < SAVED_COUNTER_CAP; at++)
        wear->counts[saved_counter_thing(resumed->counters[at])] =
            (uint8_t)saved_counter_value(resumed->counters[at]);
}

// A new take mends the puppets of the room that it begins in.
static void mend_room(Wear *wear, const Level *level, int32_t room)
{
    for (int32_t index = 0; index < level->thing_count; index++)
        if (level->things[index].kind == THING_PUPPET && level->things[index].room == room)
            wear->counts[index] = 0;
}

void wear_follow(Wear *wear, const Rules *rules, const Tableau *confirmed)
{
    if (wear->epoch != confirmed->match.epoch)
        wear_start(wear, confirmed, NULL);
    const Thing *things = rules->level->things;
    wear->take_lost |= confirmed->run.takes < wear->takes;
    wear->takes = confirmed->run.takes;
    if (wear->take_lost && confirmed->tansy.state == TANSY_ON_STAGE) {
        wear->take_lost = false;
        mend_room(wear, rules->level, things[confirmed->chalk_mark].room);
    }
    for (const Actor *actor = confirmed->actors; actor < confirmed->actors + ACTOR_CAP; actor++) {
        uint8_t *count = &wear->counts[actor->thing];
        bool paying_newcomer = actor->id > wear->last_actor_id && !(actor->flags & ACTOR_NO_APPLAUSE);
        if (things[actor->thing].kind == THING_WING_DOOR && paying_newcomer && *count < SAVED_COUNTER_LIMIT)
            ++*count;
        else if (actor_active(actor) && actor_owns_spawn_point(rules, actor))
            *count = (uint8_t)clamp_i32(actor_type(rules, actor)->card - actor->card, 0, SAVED_COUNTER_LIMIT);
    }
    wear->last_actor_id = confirmed->last_actor_id;
}

SavedCondition wear_condition(const Wear *wear, const Rules *rules, const Tableau *confirmed)
{
    const MatchState *match = &confirmed->match;
    SavedCondition condition = {.card = max_i32(confirmed->tansy.card, 0),
                                .weapon = confirmed->tansy.weapon,
                                .cues_gained = confirmed->glove.cues - rules->tuning->glove.first_cues};
    // An empty seat goes on being owed its trick, but only until the curtain rises.
    for (int32_t seat = 0; confirmed->tick == 0 && seat < SEAT_COUNT; seat++)
        condition.picks[seat_role(match, seat)] = match->seats[seat].picks_left;
    for (int32_t index = 1, kept = 0; index < rules->level->thing_count && kept < SAVED_COUNTER_CAP; index++)
        if (wear->counts[index] != 0 && !thing_spent(confirmed, index))
            condition.counters[kept++] = saved_counter(index, wear->counts[index]);
    return condition;
}
