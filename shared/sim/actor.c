#include "sim/actor.h"

#include "sim/behaviour.h"
#include "sim/body_collision.h"
#include "sim/decks.h"
#include "sim/score.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

#include <assert.h>

enum { SLOTS_KEPT_FOR_MISSILES = 8, PIT_TICKS = 30, ID_LIMIT = 1 << 24, LEAST_COLLISION_SPEED = PX(3) };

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

bool actor_touches(const ActorType *type, int32_t pose, bool cued)
{
    return actor_pose_touches(type, pose) && (!cued || pose == POSE_ATTACK || type->boss || type->card == 0);
}

bool actor_has_guard(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return actor_is_played(tableau, actor) && !actor_type(rules, actor)->boss &&
           tableau->tick >= tableau->glove.guard_at;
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
        missile->flags = sender->flags & (ACTOR_NO_APPLAUSE | ACTOR_CUED);
    }
    return missile;
}

Actor *actor_shoot(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type, Point at,
                   Point way)
{
    Actor *missile = actor_send(rules, tableau, sender, type, at);
    if (!missile)
        return NULL;
    Fixed speed = actor_type(rules, missile)->speed;
    missile->pose = POSE_ATTACK;
    missile->facing = way.x < 0 ? -1 : 1;
    missile->body.speed = (Point){speed * way.x / FIXED_ONE, speed * way.y / FIXED_ONE};
    missile->flags |= ACTOR_DODGED; // only corks are stunts to dodge
    return missile;
}

void actor_set_pose(const Tableau *tableau, Actor *actor, Pose pose)
{
    actor->flags &= ~ACTOR_HOLDING;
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
    if (actor_type(rules, actor)->boss || (blow.kind != BLOW_PARASOL && blow.kind != BLOW_COLLISION)) {
        actor->body.speed.x = 0;
        return;
    }
    actor->body.speed = (Point){blow.way * tuning->knockback_speed, -tuning->knockback_lift};
    if (actor_behaviour(rules, actor)->weak_side != WEAK_EXCEPT_FRONT)
        actor->facing = -blow.way;
}

// A played body takes less from Tansy's weapons, and the first blow in a while does not stop it.
static Reply soften(const Rules *rules, Tableau *tableau, const Actor *actor, Blow *blow, Reply reply)
{
    const PlayedTuning *tuning = &rules->tuning->played;
    if (!actor_is_played(tableau, actor) || actor_type(rules, actor)->boss || blow->kind == BLOW_SANDBAG ||
        blow->kind == BLOW_COLLISION)
        return reply;
    blow->damage = (blow->damage * tuning->damage_percent + 99) / 100;
    if (!actor_has_guard(rules, tableau, actor))
        return reply;
    tableau->glove.guard_at = tableau->tick + tuning->guard_ticks;
    tableau_emit(tableau, EVENT_GUARDED, blow->at, actor->type, 0);
    return REPLY_SHRUGGED;
}

Reply actor_strike(const Rules *rules, Tableau *tableau, Actor *actor, Blow blow)
{
    const ActorType *type = actor_type(rules, actor);
    if (type->card == 0 || !actor_active(actor) ||
        (blow.pose == POSE_ENTER && actor_is_in_cast(rules, actor)))
        return REPLY_MISSED;
    if (actor->boo_at != 0)
        set_piece_note_fighting(rules, tableau, actor);
    const BehaviourCode *behaviour = behaviour_of(type);
    if ((blow.kind == BLOW_PARASOL || blow.kind == BLOW_PLUNGE) && behaviour->pricks &&
        behaviour->pricks(tableau, actor))
        return REPLY_PRICKED;
    Reply reply = behaviour->receive ? behaviour->receive(tableau, actor, blow)
                                     : behaviour_default_reply(behaviour, blow);
    if (reply == REPLY_PARRIED)
        tableau_emit(tableau, EVENT_PARRIED, blow.at, actor->type, 0);
    if (reply == REPLY_MISSED || reply == REPLY_PARRIED)
        return reply;

    reply = soften(rules, tableau, actor, &blow, reply);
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

static bool can_be_knocked_over(const Rules *rules, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    return actor_active(actor) && type->card > 0 && type->jeers == 0 && !type->boss &&
           actor->pose != POSE_HURT && actor->pose != POSE_ENTER &&
           !behaviour_is_armoured(behaviour_of(type), actor->pose);
}

void actor_collide(const Rules *rules, Tableau *tableau, const Actor *actor)
{
    if (actor->pose != POSE_HURT || !(actor->flags & ACTOR_KNOCKED) ||
        abs_i32(actor->body.speed.x) < LEAST_COLLISION_SPEED)
        return;
    int32_t way = sign_i32(actor->body.speed.x);
    for (Actor *other = tableau->actors; other < tableau->actors + ACTOR_CAP; other++) {
        if (!can_be_knocked_over(rules, other) || way * (other->body.at.x - actor->body.at.x) < 0 ||
            !box_overlaps(actor_box(rules, actor), actor_box(rules, other)))
            continue;
        Blow blow = {.kind = BLOW_COLLISION,
                     .damage = rules->tuning->set_piece.collision_damage,
                     .way = way,
                     .pose = other->pose,
                     .facing = other->facing,
                     .at = box_centre(actor_box(rules, other))};
        bool paid = !(other->flags & ACTOR_NO_APPLAUSE);
        tableau_emit(tableau, EVENT_COLLISION, blow.at, other->type,
                     paid ? score_add_combo(rules, tableau, rules->tuning->house.flourish_applause) : 0);
        actor_strike(rules, tableau, other, blow);
    }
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
