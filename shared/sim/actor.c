#include "sim/actor.h"

#include "sim/behaviour.h"
#include "sim/body.h"
#include "sim/house.h"

enum { SLOTS_KEPT_FOR_MISSILES = 8, SWALLOW_TICKS = 30, ID_LIMIT = 1 << 24 };

const BehaviourCode *behaviour_of(const Part *part)
{
#define AS_ENTRY(UPPER, lower) &UPPER##_BEHAVIOUR,
    static const BehaviourCode *const behaviours[] = {BEHAVIOURS(AS_ENTRY)};
    return behaviours[part->behaviour];
}

Box actor_box(const Rules *rules, const Actor *actor)
{
    const Part *part = actor_part(rules, actor);
    return box_standing(actor->body.at, part->width, part->height);
}

bool actor_pose_touches(const Part *part, int32_t pose)
{
    if (pose == POSE_WARN)
        return part->card > 0;
    if (pose == POSE_RECOVER)
        return !part->boss;
    return pose == POSE_STAND || pose == POSE_ATTACK;
}

static int32_t pace_percent(const Rules *rules, const Tableau *tableau)
{
    return tableau->run.second_house ? rules->tuning->stage.second_house_percent : 100;
}

Fixed actor_paced_speed(const Rules *rules, const Tableau *tableau, Fixed speed)
{
    return speed * pace_percent(rules, tableau) / 100;
}

int32_t actor_paced_ticks(const Rules *rules, const Tableau *tableau, int32_t ticks)
{
    return ticks * 100 / pace_percent(rules, tableau);
}

bool actor_owns_mark(const Rules *rules, const Actor *actor)
{
    const Thing *mark = &rules->level->things[actor->thing];
    return mark->kind == THING_PUPPET && mark->part == actor->part;
}

int32_t actors_sent_by(const Tableau *tableau, int32_t thing)
{
    int32_t count = 0;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        count += actor->thing == thing && actor_standing(actor);
    return count;
}

Actor *actor_send_on(const Rules *rules, Tableau *tableau, int32_t part, Point at, int32_t facing)
{
    int32_t card = rules->cast->parts[part].card;
    int32_t slots = card > 0 ? ACTOR_CAP - SLOTS_KEPT_FOR_MISSILES : ACTOR_CAP;
    // Puppets fill the slots from the first, and missiles from the last.
    for (int32_t tried = 0; tried < slots; tried++) {
        Actor *actor = &tableau->actors[card > 0 ? tried : slots - 1 - tried];
        if (actor->id != 0)
            continue;
        tableau->last_actor_id = tableau->last_actor_id % (ID_LIMIT - 1) + 1;
        *actor = (Actor){.id = tableau->last_actor_id,
                         .part = part,
                         .body = {.at = at},
                         .facing = facing,
                         .pose_since = tableau->tick,
                         .card = card};
        return actor;
    }
    return NULL;
}

void actor_pose(const Tableau *tableau, Actor *actor, Pose pose)
{
    actor->pose = (int32_t)pose;
    actor->pose_since = tableau->tick;
    if (pose == POSE_GONE)
        actor->body.speed = (Point){0, 0};
}

void actor_warn(const Rules *rules, Tableau *tableau, Actor *actor, Aim aim)
{
    actor_pose(tableau, actor, POSE_WARN);
    actor->aim = (int32_t)aim;
    tableau_emit(tableau, EVENT_WARNING, box_centre(actor_box(rules, actor)), actor->part, actor->aim);
}

static void drop_what_it_bears(const Rules *rules, Tableau *tableau, const Actor *actor)
{
    int32_t item = rules->level->things[actor->thing].bears;
    if (item == NO_THING || thing_spent(tableau, item))
        return;
    const Part *part = &rules->cast->parts[rules->cast->key];
    if (level_blocks(rules->level, box_standing(actor->body.at, part->width, part->height)))
        return;
    Actor *key = actor_send_on(rules, tableau, rules->cast->key, actor->body.at, 1);
    if (!key)
        return;
    key->thing = item;
    key->body.deck = actor->body.deck;
    key->body.speed.y = -rules->tuning->parasol.knockback_lift;
    tableau_emit(tableau, EVENT_KEY_DROPPED, key->body.at, item, 0);
}

static void fold(const Rules *rules, Tableau *tableau, Actor *actor, Blow blow)
{
    const Part *part = actor_part(rules, actor);
    bool paid = !(actor->flags & ACTOR_UNPAID) && !blow.cued;
    actor_pose(tableau, actor, POSE_FOLDED);
    actor->body.speed = (Point){0, 0};
    tableau_emit(tableau, EVENT_FOLDED, blow.at, actor->part,
                 paid ? house_applaud(tableau, part->applause) : 0);
    if (actor_owns_mark(rules, actor)) {
        thing_spend(tableau, actor->thing);
        drop_what_it_bears(rules, tableau, actor);
    }
}

static void knock_back(const Rules *rules, Actor *actor, Blow blow)
{
    const ParasolTuning *tuning = &rules->tuning->parasol;
    if (actor_part(rules, actor)->boss || blow.kind != BLOW_PARASOL) {
        actor->body.speed.x = 0;
        return;
    }
    actor->body.speed = (Point){blow.way * tuning->knockback_speed, -tuning->knockback_lift};
    actor->facing = -blow.way;
}

Reply actor_strike(const Rules *rules, Tableau *tableau, Actor *actor, Blow blow)
{
    const Part *part = actor_part(rules, actor);
    if (part->card == 0 || !actor_standing(actor))
        return REPLY_MISSED;
    const BehaviourCode *behaviour = behaviour_of(part);
    Reply reply = blow.kind == BLOW_BUTTON ? REPLY_SHRUGGED : REPLY_STAGGERED;
    if (behaviour->receive)
        reply = behaviour->receive(tableau, actor, blow);
    if (reply == REPLY_PARRIED)
        tableau_emit(tableau, EVENT_PARRIED, blow.at, actor->part, 0);
    if (reply == REPLY_MISSED || reply == REPLY_PARRIED)
        return reply;

    actor->card = max_i32(actor->card - blow.damage, 0);
    tableau_emit(tableau, EVENT_STRUCK, blow.at, actor->part, blow.damage);
    // The house does not blame her for what falls from the flies.
    if (part->jeers > 0 && blow.kind != BLOW_SANDBAG)
        house_jeer(rules, tableau, part->jeers, blow.at);
    if (actor->card == 0) {
        fold(rules, tableau, actor, blow);
    } else if (reply == REPLY_STAGGERED) {
        actor_pose(tableau, actor, POSE_HURT);
        actor->flags |= blow.cued ? 0 : ACTOR_KNOCKED;
        knock_back(rules, actor, blow);
    }
    return reply;
}

static void leave_the_stage(const Rules *rules, const Tableau *tableau, Actor *actor)
{
    static const int32_t linger_ticks[POSE_COUNT] = {
        [POSE_FOLDED] = FOLD_TICKS, [POSE_SWALLOWED] = SWALLOW_TICKS, [POSE_GONE] = HISTORY_TICKS};
    body_fly(rules, tableau, &actor->body);
    if (actor_pose_ticks(tableau, actor) >= linger_ticks[actor->pose])
        *actor = (Actor){0};
}

void actor_step(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    if (actor_standing(actor))
        behaviour_of(actor_part(rules, actor))->act(rules, tableau, actor, intent);
    else
        leave_the_stage(rules, tableau, actor);
}
