#include "sim/actor.h"

#include "sim/behaviour.h"
#include "sim/body_collision.h"
#include "sim/score.h"
#include "sim/tansy.h"

#include <assert.h>

enum { SLOTS_KEPT_FOR_MISSILES = 8, PIT_TICKS = 30, ID_LIMIT = 1 << 24 };

Box actor_box(const Rules *rules, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    return box_standing(actor->body.at, type->width, type->height);
}

bool actor_pose_touches(const ActorType *type, int32_t pose)
{
    if (pose == POSE_WARN)
        return type->card > 0;
    if (pose == POSE_RECOVER)
        return !type->boss;
    return pose == POSE_STAND || pose == POSE_ATTACK;
}

static int32_t speed_percent(const Rules *rules, const Tableau *tableau)
{
    return tableau->run.second_house ? rules->tuning->stage.second_house_percent : 100;
}

Fixed actor_scaled_speed(const Rules *rules, const Tableau *tableau, Fixed speed)
{
    return speed * speed_percent(rules, tableau) / 100;
}

int32_t actor_scaled_ticks(const Rules *rules, const Tableau *tableau, int32_t ticks)
{
    return ticks * 100 / speed_percent(rules, tableau);
}

bool actor_owns_spawn_point(const Rules *rules, const Actor *actor)
{
    const Thing *origin = &rules->level->things[actor->thing];
    return origin->kind == THING_PUPPET && origin->actor_type == actor->type;
}

int32_t actors_spawned_by(const Tableau *tableau, int32_t thing)
{
    int32_t count = 0;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        count += actor->thing == thing && actor_active(actor);
    return count;
}

Actor *actor_spawn(const Rules *rules, Tableau *tableau, int32_t type, Point at, int32_t facing)
{
    assert(type >= 0 && type < rules->cast->count);
    int32_t card = rules->cast->types[type].card;
    int32_t slots = card > 0 ? ACTOR_CAP - SLOTS_KEPT_FOR_MISSILES : ACTOR_CAP;
    // Puppets fill the slots from the first, and missiles from the last.
    for (int32_t tried = 0; tried < slots; tried++) {
        Actor *actor = &tableau->actors[card > 0 ? tried : slots - 1 - tried];
        if (actor->id != 0)
            continue;
        tableau->last_actor_id = tableau->last_actor_id % (ID_LIMIT - 1) + 1;
        *actor = (Actor){.id = tableau->last_actor_id,
                         .type = type,
                         .body = {.at = at},
                         .facing = facing,
                         .pose_since = tableau->tick,
                         .card = card};
        return actor;
    }
    return NULL;
}

void actor_set_pose(const Tableau *tableau, Actor *actor, Pose pose)
{
    actor->pose = (int32_t)pose;
    actor->pose_since = tableau->tick;
    if (pose == POSE_GONE)
        actor->body.speed = (Point){0, 0};
}

void actor_warn(const Rules *rules, Tableau *tableau, Actor *actor, Aim aim)
{
    actor_set_pose(tableau, actor, POSE_WARN);
    actor->aim = (int32_t)aim;
    tableau_emit(tableau, EVENT_WARNING, box_centre(actor_box(rules, actor)), actor->type, actor->aim);
}

static void drop_carried_item(const Rules *rules, Tableau *tableau, const Actor *actor)
{
    int32_t item = rules->level->things[actor->thing].carried_item;
    if (item == NO_THING || thing_spent(tableau, item))
        return;
    const ActorType *type = &rules->cast->types[rules->cast->key];
    if (level_blocks(rules->level, box_standing(actor->body.at, type->width, type->height)))
        return;
    Actor *key = actor_spawn(rules, tableau, rules->cast->key, actor->body.at, 1);
    if (!key)
        return;
    key->thing = item;
    key->body.deck = actor->body.deck;
    key->body.speed.y = -rules->tuning->parasol.knockback_lift;
    tableau_emit(tableau, EVENT_KEY_DROPPED, key->body.at, item, 0);
}

void actor_record_defeat(const Rules *rules, Tableau *tableau, const Actor *actor)
{
    if (actor_owns_spawn_point(rules, actor))
        thing_spend(tableau, actor->thing);
    if (actor_behaviour(rules, actor)->ends_stage)
        tansy_bow(tableau);
}

static void fold(const Rules *rules, Tableau *tableau, Actor *actor, Blow blow)
{
    const ActorType *type = actor_type(rules, actor);
    bool paid = !(actor->flags & ACTOR_NO_APPLAUSE) && !blow.cued;
    actor_set_pose(tableau, actor, POSE_FOLDED);
    actor->body.speed = (Point){0, 0};
    tableau_emit(tableau, EVENT_FOLDED, blow.at, actor->type,
                 paid ? score_add_applause(tableau, type->applause) : 0);
    if (actor_owns_spawn_point(rules, actor))
        drop_carried_item(rules, tableau, actor);
    actor_record_defeat(rules, tableau, actor);
}

static void knock_back(const Rules *rules, Actor *actor, Blow blow)
{
    const ParasolTuning *tuning = &rules->tuning->parasol;
    if (actor_type(rules, actor)->boss || blow.kind != BLOW_PARASOL) {
        actor->body.speed.x = 0;
        return;
    }
    actor->body.speed = (Point){blow.way * tuning->knockback_speed, -tuning->knockback_lift};
    actor->facing = -blow.way;
}

Reply actor_strike(const Rules *rules, Tableau *tableau, Actor *actor, Blow blow)
{
    const ActorType *type = actor_type(rules, actor);
    if (type->card == 0 || !actor_active(actor))
        return REPLY_MISSED;
    const BehaviourCode *behaviour = behaviour_of(type);
    Reply reply = behaviour->receive ? behaviour->receive(tableau, actor, blow)
                                     : behaviour_default_reply(behaviour, blow);
    if (reply == REPLY_PARRIED)
        tableau_emit(tableau, EVENT_PARRIED, blow.at, actor->type, 0);
    if (reply == REPLY_MISSED || reply == REPLY_PARRIED)
        return reply;

    actor->card = max_i32(actor->card - blow.damage, 0);
    tableau_emit(tableau, EVENT_STRUCK, blow.at, actor->type, blow.damage);
    // A sandbag is not her fault, so it earns no Jeers.
    if (type->jeers > 0 && blow.kind != BLOW_SANDBAG)
        score_add_jeers(rules, tableau, type->jeers, blow.at);
    if (actor->card == 0) {
        fold(rules, tableau, actor, blow);
    } else if (reply == REPLY_STAGGERED) {
        actor_set_pose(tableau, actor, POSE_HURT);
        actor->flags |= blow.cued ? 0 : ACTOR_KNOCKED;
        knock_back(rules, actor, blow);
    }
    return reply;
}

static void linger_then_remove(const Rules *rules, const Tableau *tableau, Actor *actor)
{
    static const int32_t linger_ticks[POSE_COUNT] = {
        [POSE_FOLDED] = FOLD_TICKS, [POSE_IN_PIT] = PIT_TICKS, [POSE_GONE] = HISTORY_TICKS};
    body_fly(rules, tableau, &actor->body);
    if (actor_pose_ticks(tableau, actor) >= linger_ticks[actor->pose])
        *actor = (Actor){0};
}

void actor_step(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    if (actor_active(actor))
        actor_behaviour(rules, actor)->act(rules, tableau, actor, intent);
    else
        linger_then_remove(rules, tableau, actor);
}
