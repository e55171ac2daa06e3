#include "sim/walker.h"

#include "sim/attack.h"
#include "sim/body_collision.h"
#include "sim/lag_allowance.h"
#include "sim/machinery.h"
#include "sim/score.h"
#include "sim/set_piece.h"

enum {
    WALK_SPEED_LIMIT = PX(15),
    ENTER_TICKS = 40,
    LOWERING_SPEED = PX(4),
    STAGGER_FRICTION = FIXED_ONE / 2
};

static Fixed pace(const Rules *rules, const Tableau *tableau, const Actor *actor, Fixed speed)
{
    speed = min_i32(speed + speed * rules->level->things[actor->thing].haste_percent / 100, WALK_SPEED_LIMIT);
    return actor_scaled_speed(rules, tableau, speed);
}

Fixed walker_speed(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const PlayedTuning *tuning = &rules->tuning->played;
    Fixed speed = pace(rules, tableau, actor, actor_type(rules, actor)->speed);
    if (!actor_is_played(tableau, actor))
        return speed;
    bool sprints = tableau->tick < tableau->glove.sprint_until && !fight_is_on(tableau);
    speed = lag_allowance_walk_speed(tableau, actor, speed * tuning->speed_percent / 100);
    return min_i32(max_i32(speed, sprints ? tuning->sprint_speed : 0), 2 * WALK_SPEED_LIMIT);
}

static Fixed stroll_speed(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    return pace(rules, tableau, actor, min_i32(type->stroll_speed, type->speed));
}

static void hop(const Rules *rules, Tableau *tableau, Actor *actor)
{
    actor->body.speed.y = -actor_type(rules, actor)->jump_speed;
    tableau_emit(tableau, EVENT_HOP, actor->body.at, actor->type, 0);
}

// True if it drops through its board.
static bool walk(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    Body *body = &actor->body;
    int32_t direction = intent_direction(intent);
    body->speed.x =
        direction * (intent.held & BUTTON_STROLL ? stroll_speed : walker_speed)(rules, tableau, actor);
    if (direction != 0)
        actor->facing = direction;
    if (!(intent.pressed & BUTTON_JUMP) || body->footing == FOOTING_AIR)
        return false;
    if ((intent.held & BUTTON_DUCK) && body_can_drop(rules, body))
        return true;
    hop(rules, tableau, actor);
    return false;
}

// A player may stalk her with the attack raised, and hop with it, but never turn it.
static void step_warning(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    if (!actor_is_played(tableau, actor))
        intent = (Intent){0};
    actor->body.speed.x = intent_direction(intent) * walker_speed(rules, tableau, actor);
    if ((intent.pressed & BUTTON_JUMP) && actor->body.footing != FOOTING_AIR)
        hop(rules, tableau, actor);
}

static void stand_once_grounded(const Tableau *tableau, Actor *actor, int32_t after_ticks)
{
    if (actor->body.footing != FOOTING_AIR)
        actor_stand_after(tableau, actor, after_ticks);
}

// True if it drops through its board.
static bool step_pose(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent, WalkerStyle style)
{
    Body *body = &actor->body;
    int32_t ticks = actor_pose_ticks(tableau, actor);
    if (actor->pose == POSE_WARN)
        attack_step_warning(rules, tableau, actor, intent);
    switch (actor->pose) {
    case POSE_STAND:
        if (!style.attack || body->footing == FOOTING_AIR ||
            !attack_try_warn(rules, tableau, actor, intent, style.second != NULL))
            return walk(rules, tableau, actor, intent);
        break;
    case POSE_WARN:
        step_warning(rules, tableau, actor, intent);
        break;
    case POSE_ENTER:
        stand_once_grounded(tableau, actor, ENTER_TICKS);
        break;
    case POSE_ATTACK:
        if (!style.attack || !(actor->aim == AIM_SECOND && style.second ? style.second : style.attack)(
                                 rules, tableau, actor, intent))
            attack_end(rules, tableau, actor);
        break;
    case POSE_RECOVER:
        if (body->footing != FOOTING_AIR)
            body->speed.x -= body->speed.x / max_i32(style.recover_ticks - ticks, 1);
        stand_once_grounded(tableau, actor, style.recover_ticks);
        break;
    case POSE_HURT:
        if (body->footing != FOOTING_AIR && body->speed.y >= 0)
            body->speed.x = approach_i32(body->speed.x, 0, STAGGER_FRICTION);
        stand_once_grounded(tableau, actor, rules->tuning->parasol.stagger_ticks);
        break;
    default:
        break;
    }
    return false;
}

static bool tansy_opened_a_floor(const Rules *rules, const Tableau *tableau)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (machine_at(rules->level, trigger->thing)->effect == TRIGGER_OPENS_FLOOR && !trigger->cued)
            return true;
    return false;
}

static void fall_into_pit(const Rules *rules, Tableau *tableau, Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    bool baited = actor->pose == POSE_ATTACK || actor->pose == POSE_RECOVER;
    bool her_doing = (actor->flags & ACTOR_KNOCKED) ||
                     (!(actor->flags & ACTOR_CUED) && (baited || tansy_opened_a_floor(rules, tableau)));
    bool paid = her_doing && type->applause > 0 && !(actor->flags & ACTOR_NO_APPLAUSE);
    int32_t applause = paid ? score_add_combo(rules, tableau, type->applause) : 0;
    actor_set_pose(tableau, actor, POSE_IN_PIT);
    actor->body.speed.x = 0;
    tableau_emit(tableau, EVENT_ACTOR_FELL, actor->body.at, actor->type, applause);
    actor_record_defeat(rules, tableau, actor);
}

void walker_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent, WalkerStyle style)
{
    const ActorType *type = actor_type(rules, actor);
    bool dropping = step_pose(rules, tableau, actor, intent, style);
    if (!style.move || !style.move(rules, tableau, actor, intent)) {
        body_fall(rules, &actor->body);
        if (actor->pose == POSE_ENTER)
            actor->body.speed.y = min_i32(actor->body.speed.y, LOWERING_SPEED);
        body_move(rules, tableau, &actor->body,
                  (Mover){.width = type->width, .height = type->height, .dropping = dropping});
    }
    if (body_in_pit(rules, tableau, &actor->body))
        fall_into_pit(rules, tableau, actor);
}

Fixed walker_charge_speed(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return lag_allowance_attack_speed(
        tableau, actor, actor_scaled_speed(rules, tableau, actor_type(rules, actor)->attack_speed));
}

bool walker_charge(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    const ActorType *type = actor_type(rules, actor);
    int32_t ticks = actor_pose_ticks(tableau, actor);
    if (ticks >= type->attack_ticks || intent_direction(intent) == -actor->facing ||
        (ticks > 0 && actor->body.speed.x == 0))
        return false;
    actor->body.speed.x = actor->facing * walker_charge_speed(rules, tableau, actor);
    return true;
}

Fixed walker_skid_length(const Actor *actor, WalkerStyle style)
{
    // It slows evenly, so its mean speed is half; the two ticks more are a margin.
    return abs_i32(actor->body.speed.x) * (style.recover_ticks / 2 + 2);
}
