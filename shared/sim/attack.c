#include "sim/attack.h"

#include "sim/behaviour.h"
#include "sim/keys.h"
#include "sim/lag_allowance.h"

enum { ATTACK_COUNT_LIMIT = 255, FEINT_REST_TICKS = 10 };

int32_t attack_reload_ticks(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    int32_t ticks = actor_scaled_ticks(rules, tableau, actor_type(rules, actor)->reload_ticks);
    return lag_allowance_reload_ticks(tableau, actor, ticks);
}

static uint16_t button_for(int32_t aim)
{
    return aim == AIM_SECOND ? BUTTON_SECOND_MOVE : BUTTON_ATTACK;
}

Intent attack_keys(Aim aim, int32_t facing)
{
    return (Intent){.held = key_across(facing) | (aim == AIM_LOW ? BUTTON_DUCK : 0),
                    .pressed = button_for((int32_t)aim)};
}

bool attack_try_warn(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent, bool has_second_move)
{
    bool second = has_second_move && (intent.pressed & BUTTON_SECOND_MOVE);
    if ((!second && !(intent.pressed & BUTTON_ATTACK)) || tableau->tick < actor->ready_at ||
        !actor_is_in_view(rules, tableau, actor))
        return false;
    actor->body.speed.x = 0;
    actor->facing = intent_direction(intent) ? intent_direction(intent) : actor->facing;
    actor_warn(rules, tableau, actor, second ? AIM_SECOND : intent.held & BUTTON_DUCK ? AIM_LOW : AIM_HIGH);
    actor->flags &= ~ACTOR_GUARD_SPENT;
    if (actor_is_played(tableau, actor))
        actor->flags |= ACTOR_BRACED | (intent.held & button_for(actor->aim) ? ACTOR_HOLDING : 0);
    return true;
}

static LastMove kind_of(Aim aim)
{
    return aim == AIM_SECOND ? LAST_MOVE_SECOND : LAST_MOVE_FIRST;
}

bool attack_is_change_of_move(const Tableau *tableau, Aim aim)
{
    return tableau->glove.last_move != LAST_MOVE_NONE && tableau->glove.last_move != (int32_t)kind_of(aim);
}

// So that mixed play beats any one move, however good that is.
static void note_move(const Rules *rules, Tableau *tableau, Actor *actor)
{
    actor->flags &= ~ACTOR_CHANGE_OF_MOVE;
    if (!glove_has_player(&tableau->glove) || !(actor->flags & ACTOR_CUED) || actor_type(rules, actor)->boss)
        return;
    actor->flags |= attack_is_change_of_move(tableau, (Aim)actor->aim) ? ACTOR_CHANGE_OF_MOVE : 0;
    tableau->glove.last_move = (int32_t)kind_of((Aim)actor->aim);
}

bool attack_warning_left_view(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return actor_pose_ticks(tableau, actor) <= FAIR_WARNING_TICKS && !actor_is_in_view(rules, tableau, actor);
}

bool attack_step_warning(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    if (attack_warning_left_view(rules, tableau, actor)) {
        actor_set_pose(tableau, actor, POSE_STAND);
        actor->ready_at = tableau->tick + FEINT_REST_TICKS;
        return false;
    }
    if (actor_is_played(tableau, actor) && !(intent.held & button_for(actor->aim)))
        actor->flags &= ~ACTOR_HOLDING;
    int32_t delay = actor->flags & ACTOR_HOLDING ? rules->tuning->played.hold_ticks : 0;
    if (actor_pose_ticks(tableau, actor) < actor_type(rules, actor)->warn_ticks + delay)
        return false;
    actor_set_pose(tableau, actor, POSE_ATTACK);
    actor->body.speed.x = 0;
    note_move(rules, tableau, actor);
    actor->attacks = min_i32(actor->attacks + 1, ATTACK_COUNT_LIMIT);
    tableau_emit(tableau, EVENT_ATTACK, box_centre(actor_box(rules, actor)), actor->type, actor->aim);
    return true;
}

void attack_send_ripples(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type,
                         Point middle, Fixed aside)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        Point feet = {middle.x + way * aside, middle.y};
        Actor *ripple = actor_shoot(rules, tableau, sender, type, feet, (Point){way * FIXED_ONE, 0});
        if (ripple)
            ripple->body.at = feet;
    }
}

void attack_end(const Rules *rules, Tableau *tableau, Actor *actor)
{
    // A harmless move is only worth a player's time if they can follow it up.
    bool sets_up = actor_makes_players_second_move(tableau, actor) &&
                   actor_behaviour(rules, actor)->second_move_is_harmless;
    actor_set_pose(tableau, actor, POSE_RECOVER);
    actor->ready_at = tableau->tick + (sets_up ? 0 : attack_reload_ticks(rules, tableau, actor));
    if (actor->body.speed.x != 0 && actor->body.footing != FOOTING_AIR)
        tableau_emit(tableau, EVENT_SKID, actor->body.at, actor->type, 0);
}

bool attack_can_feint(const Rules *rules, const Actor *actor)
{
    return !actor_type(rules, actor)->boss || actor_behaviour(rules, actor)->is_double;
}

void attack_feint(const Rules *rules, Tableau *tableau, Actor *actor)
{
    // Or a feint would renew a spent guard sooner than she can swing again.
    bool braced = actor->flags & ACTOR_BRACED;
    actor_set_pose(tableau, actor, POSE_STAND);
    actor->ready_at =
        tableau->tick + (braced ? FEINT_REST_TICKS : attack_reload_ticks(rules, tableau, actor));
    tableau_emit(tableau, EVENT_FEINT, box_centre(actor_box(rules, actor)), actor->type, 0);
}

void attack_leave(const Tableau *tableau, Actor *actor)
{
    if (actor_pose_ticks(tableau, actor) < ATTACK_TAP_TICKS)
        actor->flags &= ~ACTOR_HOLDING;
}
