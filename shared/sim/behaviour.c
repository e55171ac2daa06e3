#include "sim/behaviour.h"

#include <assert.h>
#include <string.h>

#define AS_NAME(UPPER, lower) #lower,
#define AS_ENTRY(UPPER, lower) &UPPER##_BEHAVIOUR,
static const BehaviourCode *const TABLE[BEHAVIOUR_COUNT] = {BEHAVIOURS(AS_ENTRY)};

_Static_assert(POSE_COUNT <= 32, "armoured_poses has a bit for each");

const BehaviourCode *behaviour_of(const ActorType *type)
{
    assert(type->behaviour >= 0 && type->behaviour < BEHAVIOUR_COUNT);
    return TABLE[type->behaviour];
}

const BehaviourCode *behaviour_named(const char *name)
{
    static const char *const NAMES[BEHAVIOUR_COUNT] = {BEHAVIOURS(AS_NAME)};
    for (int32_t behaviour = 0; behaviour < BEHAVIOUR_COUNT; behaviour++)
        if (strcmp(NAMES[behaviour], name) == 0)
            return TABLE[behaviour];
    return NULL;
}

const BehaviourCode *actor_behaviour(const Rules *rules, const Actor *actor)
{
    return behaviour_of(actor_type(rules, actor));
}

Reply behaviour_default_reply(const BehaviourCode *behaviour, Blow blow)
{
    if (behaviour->weak_side == WEAK_AT_BACK) {
        bool from_behind = blow.way == blow.facing;
        bool lands = blow_is_by_parasol(blow) && from_behind && !behaviour_is_armoured(behaviour, blow.pose);
        return lands ? REPLY_STAGGERED : REPLY_PARRIED;
    }
    if (behaviour->weak_side == WEAK_ON_TOP)
        return blow.kind == BLOW_PLUNGE && !behaviour_is_armoured(behaviour, blow.pose) ? REPLY_STAGGERED
                                                                                        : REPLY_PARRIED;
    if (blow.kind == BLOW_SANDBAG || blow.kind == BLOW_COLLISION)
        return REPLY_STAGGERED;
    if (behaviour->weak_side == WEAK_NOWHERE ||
        (behaviour->weak_side == WEAK_EXCEPT_FRONT && blow.kind != BLOW_PLUNGE && blow.way != blow.facing))
        return REPLY_PARRIED;
    return blow.kind == BLOW_BUTTON || behaviour_is_armoured(behaviour, blow.pose) ? REPLY_SHRUGGED
                                                                                   : REPLY_STAGGERED;
}

BossCondition actor_boss_condition(const Rules *rules, const Actor *actor)
{
    const BehaviourCode *behaviour = actor_behaviour(rules, actor);
    return behaviour->condition && actor_active(actor) ? behaviour->condition(rules, actor)
                                                       : (BossCondition){0};
}

const Actor *actors_find_double(const Rules *rules, const Tableau *tableau)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_active(actor) && actor_behaviour(rules, actor)->is_double)
            return actor;
    return NULL;
}

void behaviours_keep_time(const Rules *rules, Tableau *tableau)
{
    for (int32_t index = 0; index < BEHAVIOUR_COUNT; index++)
        if (TABLE[index]->keep_time)
            TABLE[index]->keep_time(rules, tableau);
}

BossFight behaviours_boss_fight(const Tableau *tableau)
{
    BossFight fight = {FIGHT_NONE, 0, 0};
    for (int32_t index = 0; index < BEHAVIOUR_COUNT && fight.phase == FIGHT_NONE; index++)
        if (TABLE[index]->fight)
            fight = TABLE[index]->fight(tableau);
    return fight;
}

bool actor_pricks(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const BehaviourCode *behaviour = actor_behaviour(rules, actor);
    return behaviour->pricks && behaviour->pricks(tableau, actor);
}

int32_t boss_next_mark(const Level *level, int32_t thing)
{
    const Thing *own = &level->things[thing];
    return own->kind == THING_PUPPET && level->things[own->link].kind == THING_CHALK_MARK ? own->link
                                                                                          : NO_THING;
}

bool thing_ends_stage(const Cast *cast, const Thing *thing)
{
    return thing->kind == THING_EXIT || thing->ends_stage ||
           (thing->kind == THING_PUPPET && behaviour_of(&cast->types[thing->actor_type])->ends_stage);
}
