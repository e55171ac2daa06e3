// What a blow does to an actor: damage, the guard, recoil, collisions and defeat.
#include "sim/actor.h"

#include "sim/behaviour.h"
#include "sim/score.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

enum { LEAST_COLLISION_SPEED = PX(3) };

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

// On a slow line, a quick body is a long way from where she saw it by the time that her blow is judged.
static void return_to_where_she_saw_it(const Rules *rules, Actor *actor, Blow blow)
{
    const ActorType *type = actor_type(rules, actor);
    bool by_her = blow.kind != BLOW_SANDBAG && blow.kind != BLOW_COLLISION;
    bool quick = blow.pose == POSE_ATTACK || blow.played || behaviour_of(type)->flies;
    Point feet = {blow.at.x, blow.at.y + type->height / 2};
    if (by_her && quick && !type->boss && actor->body.deck == NO_THING &&
        !level_blocks(rules->level, box_standing(feet, type->width, type->height)))
        actor->body = (Body){.at = feet, .speed.y = blow.pose == POSE_HURT ? actor->body.speed.y : 0};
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

// A played body takes less from Tansy's weapons, and a guard shrugs off one blow. Both go by what she saw, or
// her client would show recoils that never happen.
static Reply soften(const Rules *rules, Tableau *tableau, Actor *actor, Blow *blow, Reply reply)
{
    const PlayedTuning *tuning = &rules->tuning->played;
    bool played = blow->played;
    bool guarded = (blow->braced && !(actor->flags & ACTOR_GUARD_SPENT)) ||
                   (played && tableau->tick >= tableau->glove.guard_at);
    if ((!played && !guarded) || actor_type(rules, actor)->boss)
        return reply;
    blow->damage = (blow->damage * tuning->damage_percent + 99) / 100;
    if (!guarded)
        return reply;
    actor->flags = (actor->flags & ~ACTOR_BRACED) | ACTOR_GUARD_SPENT;
    if (played)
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

    const BehaviourCode *behaviour = behaviour_of(type);
    if ((blow.kind == BLOW_PARASOL || blow.kind == BLOW_PLUNGE) && behaviour->pricks &&
        behaviour->pricks(tableau, actor))
        return REPLY_PRICKED;
    Reply reply = behaviour->receive ? behaviour->receive(tableau, actor, blow)
                                     : behaviour_default_reply(behaviour, blow);
    if (reply == REPLY_PARRIED)
        tableau_emit(tableau, EVENT_PARRIED, blow.at, actor->type, 0);
    if (reply == REPLY_MISSED || reply == REPLY_PARRIED || reply == REPLY_PRICKED)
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
        return_to_where_she_saw_it(rules, actor, blow);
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
