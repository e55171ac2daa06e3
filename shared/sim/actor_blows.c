// What a blow does to an actor: damage, the guard, recoil and defeat.
#include "sim/actor.h"

#include "sim/behaviour.h"
#include "sim/decks.h"
#include "sim/interactables.h"
#include "sim/score.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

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
    if (!actor_behaviour(rules, actor)->ends_stage)
        return;
    int32_t mark = boss_next_mark(rules->level, actor->thing);
    if (mark == NO_THING) {
        tansy_bow(tableau);
        return;
    }
    // The boss is her door to the mark, which is saved at once.
    interactables_reach_chalk_mark(rules, tableau, mark);
    tansy_set_state(tableau, TANSY_IN_DOOR);
    tableau->tansy.using = actor->thing;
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
static void return_to_where_she_saw_it(const Rules *rules, const Tableau *tableau, Actor *actor, Blow blow)
{
    const ActorType *type = actor_type(rules, actor);

    // Its deck has yet to carry it on this tick.
    Point feet = point_minus((Point){blow.at.x, blow.at.y + type->height / 2},
                             thing_motion(rules, tableau, blow.deck));
    bool hopping = abs_i32(feet.y - actor->body.at.y) > TILE / 2;
    bool quick = blow.pose == POSE_ATTACK || blow.played || behaviour_of(type)->flies || hopping;
    if (blow.kind != BLOW_SANDBAG && quick && !type->boss &&
        !level_blocks(rules->level, box_standing(feet, type->width, type->height)))
        actor->body = (Body){
            .at = feet, .speed.y = blow.pose == POSE_HURT ? actor->body.speed.y : 0, .deck = blow.deck};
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
    if ((!played && !guarded) || actor_type(rules, actor)->boss || blow->kind == BLOW_COLLISION)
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

Blow actor_blow_at(const Rules *rules, const Actor *actor, BlowKind kind, int32_t damage)
{
    return (Blow){.kind = kind,
                  .damage = damage,
                  .way = 1,
                  .pose = actor->pose,
                  .facing = actor->facing,
                  .at = box_centre(actor_box(rules, actor))};
}

Reply actor_strike(const Rules *rules, Tableau *tableau, Actor *actor, Blow blow)
{
    const ActorType *type = actor_type(rules, actor);
    if (type->card == 0 || !actor_active(actor) ||
        (blow.pose == POSE_ENTER && actor_is_in_cast(rules, actor)))
        return REPLY_MISSED;

    const BehaviourCode *behaviour = behaviour_of(type);
    if (blow_is_by_parasol(blow) && actor_pricks(rules, tableau, actor))
        return REPLY_PRICKED;
    Reply reply = behaviour->receive ? behaviour->receive(tableau, actor, blow)
                                     : behaviour_default_reply(behaviour, blow);
    if (reply == REPLY_PARRIED && behaviour->is_spring)
        tableau_emit(tableau, EVENT_NOTE_BOUNCED, blow.at, actor->type,
                     level_drop_below(rules->level, blow.at) / TILE);
    else if (reply == REPLY_PARRIED)
        tableau_emit(tableau, EVENT_PARRIED, blow.at, actor->type, 0);
    if (reply == REPLY_MISSED || reply == REPLY_PARRIED || reply == REPLY_PRICKED)
        return reply;

    reply = soften(rules, tableau, actor, &blow, reply);
    actor->card = max_i32(actor->card - blow.damage, 0);
    tableau_emit(tableau, EVENT_STRUCK, blow.at, actor->type, blow.damage);
    // A sandbag is not her fault, so it earns no Jeers.
    if (type->jeers > 0 && blow.kind != BLOW_SANDBAG)
        score_add_jeers(rules, tableau, type->jeers, blow.at);
    // A button that lands together with her swing must not cancel the swing's knock-back.
    bool just_knocked =
        blow.kind == BLOW_BUTTON && actor->pose == POSE_HURT && actor->pose_since == tableau->tick;
    if (actor->card == 0) {
        fold(rules, tableau, actor, blow);
    } else if (reply == REPLY_STAGGERED && !just_knocked) {
        actor_set_pose(tableau, actor, POSE_HURT);
        actor->flags |= blow.cued ? 0 : ACTOR_KNOCKED;
        return_to_where_she_saw_it(rules, tableau, actor, blow);
        knock_back(rules, actor, blow);
    }
    return reply;
}
