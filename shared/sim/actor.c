#include "sim/actor.h"

#include "sim/behaviour.h"
#include "sim/body_collision.h"
#include "sim/decks.h"
#include "sim/lag_allowance.h"
#include "sim/view.h"

#include <assert.h>

enum { SLOTS_KEPT_FOR_MISSILES = 8, PIT_TICKS = 30, ID_LIMIT = 1 << 24 };

Box actor_box(const Rules *rules, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    return box_standing(actor->body.at, type->width, type->height);
}

bool actor_is_foe(const Rules *rules, const Actor *actor)
{
    return actor_active(actor) && actor_type(rules, actor)->card > 0 && actor_type(rules, actor)->jeers == 0;
}

bool actor_is_in_view(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return box_contains(view_open_box(tableau), box_centre(actor_box(rules, actor)));
}

bool actor_pose_touches(const ActorType *type, int32_t pose)
{
    if (behaviour_of(type)->is_double)
        return pose == POSE_ATTACK;
    if (pose == POSE_WARN)
        return type->card > 0;
    if (pose == POSE_RECOVER)
        return !type->boss;
    return pose == POSE_STAND || pose == POSE_ATTACK;
}

bool actor_touches(const ActorType *type, int32_t pose, bool cued)
{
    return actor_pose_touches(type, pose) && (!cued || pose == POSE_ATTACK || type->boss || type->card == 0);
}

bool actor_has_guard(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return (actor->flags & ACTOR_BRACED) ||
           (actor_is_played(tableau, actor) && !actor_type(rules, actor)->boss &&
            tableau->tick >= tableau->glove.guard_at);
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
    return origin->kind == THING_PUPPET && (origin->actor_type == actor->type || origin->wave != 0);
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

Actor *actor_send(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type, Point at)
{
    if (type == NO_ACTOR_TYPE)
        return NULL;
    at.y += rules->cast->types[type].height / 2;
    Actor *missile = actor_spawn(rules, tableau, type, at, sender->facing);
    if (missile) {
        missile->body.deck = thing_ferry(rules->level, sender->body.deck);
        missile->flags = sender->flags & (ACTOR_NO_APPLAUSE | ACTOR_CUED | ACTOR_CHANGE_OF_MOVE);
    }
    return missile;
}

Actor *actor_shoot(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type, Point at,
                   Point way)
{
    Actor *missile = actor_send(rules, tableau, sender, type, at);
    if (!missile)
        return NULL;
    Fixed speed = lag_allowance_attack_speed(tableau, missile, actor_type(rules, missile)->speed);
    missile->pose = POSE_ATTACK;
    missile->facing = way.x < 0 ? -1 : 1;
    missile->body.speed = (Point){speed * way.x / FIXED_ONE, speed * way.y / FIXED_ONE};
    missile->flags |= ACTOR_DODGED; // only corks are stunts to dodge
    return missile;
}

void actor_set_pose(const Tableau *tableau, Actor *actor, Pose pose)
{
    actor->flags &= ~(ACTOR_HOLDING | (pose == POSE_ATTACK ? 0 : ACTOR_BRACED));
    actor->pose = (int32_t)pose;
    actor->pose_since = tableau->tick;
    if (pose == POSE_GONE)
        actor->body.speed = (Point){0, 0};
}

void actor_stand_after(const Tableau *tableau, Actor *actor, int32_t ticks)
{
    if (actor_pose_ticks(tableau, actor) < ticks)
        return;
    actor_set_pose(tableau, actor, POSE_STAND);
    actor->flags &= ~ACTOR_KNOCKED;
}

void actor_warn(const Rules *rules, Tableau *tableau, Actor *actor, Aim aim)
{
    actor_set_pose(tableau, actor, POSE_WARN);
    actor->aim = (int32_t)aim;
    tableau_emit(tableau, EVENT_WARNING, box_centre(actor_box(rules, actor)), actor->type, actor->aim);
}

static void linger_then_remove(const Rules *rules, const Tableau *tableau, Actor *actor)
{
    static const int32_t linger_ticks[POSE_COUNT] = {
        [POSE_FOLDED] = FOLD_TICKS, [POSE_IN_PIT] = PIT_TICKS, [POSE_GONE] = HISTORY_TICKS};
    const ActorType *type = actor_type(rules, actor);
    // A double is as often folded in the air as on the floor.
    if (behaviour_of(type)->is_double) {
        body_fall(rules, &actor->body);
        body_move(rules, tableau, &actor->body, (Mover){.width = type->width, .height = type->height});
    } else {
        body_fly(rules, tableau, &actor->body);
    }
    // One that kept time stays to be seen stopped, and the glove leaves its costume, until the next cut.
    bool stays = behaviour_of(type)->keep_time || behaviour_of(type)->is_the_glove;
    if (actor_pose_ticks(tableau, actor) >= linger_ticks[actor->pose] && !stays)
        *actor = (Actor){0};
}

void actor_step(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    if (actor_active(actor))
        actor_behaviour(rules, actor)->act(rules, tableau, actor, intent);
    else
        linger_then_remove(rules, tableau, actor);
    // One that is placed on a path takes its speed from how far it went, and a stage can make that any
    // distance.
    Point *speed = &actor->body.speed;
    *speed = (Point){clamp_i32(speed->x, -BODY_SPEED_LIMIT, BODY_SPEED_LIMIT),
                     clamp_i32(speed->y, -BODY_SPEED_LIMIT, BODY_SPEED_LIMIT)};
}
