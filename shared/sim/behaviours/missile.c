// Corks, darts, pins, ripples and puffs of air: they wait out any warning, then fly straight.
#include "sim/behaviour.h"

#include "sim/attack.h"
#include "sim/body_collision.h"
#include "sim/machinery.h"
#include "sim/tansy.h"
#include "sim/view.h"

static void launch(const Rules *rules, Tableau *tableau, Actor *missile)
{
    Fixed speed = actor_type(rules, missile)->speed;
    missile->body.speed = (Point){missile->facing * speed, 0};
    if (missile->type == rules->cast->dart) {
        Point target = box_centre(tansy_box(rules, &tableau->tansy));
        Point way = point_minus(target, missile->body.at);
        Fixed distance = max_i32(point_distance(target, missile->body.at), 1);
        missile->body.speed = (Point){scale_i32(way.x, speed, distance), scale_i32(way.y, speed, distance)};
        missile->facing = way.x < 0 ? -1 : 1;
    }
    actor_set_pose(tableau, missile, POSE_ATTACK);
    tableau_emit(tableau, EVENT_ATTACK, missile->body.at, missile->type, missile->aim);
}

// A puff of air takes with it whatever else is flying.
static void sweep_along(const Rules *rules, Tableau *tableau, const Actor *puff)
{
    for (Actor *other = tableau->actors; other < tableau->actors + ACTOR_CAP; other++) {
        if (!actor_active(other) || other->pose != POSE_ATTACK ||
            !actor_behaviour(rules, other)->is_projectile || other->type == puff->type ||
            !box_overlaps(actor_box(rules, puff), actor_box(rules, other)))
            continue;
        other->body.speed.x = puff->body.speed.x;
        other->facing = puff->facing;
        other->flags |= puff->flags & ACTOR_CUED;
    }
}

static void missile_act(const Rules *rules, Tableau *tableau, Actor *missile, Intent intent)
{
    (void)intent;
    const ActorType *type = actor_type(rules, missile);
    // The view may leave a warning behind, and then she has not been warned.
    if (missile->pose == POSE_WARN && missile->type != rules->cast->dart &&
        attack_warning_left_view(rules, tableau, missile)) {
        actor_set_pose(tableau, missile, POSE_GONE);
        return;
    }
    if (missile->pose != POSE_ATTACK && actor_pose_ticks(tableau, missile) >= type->warn_ticks)
        launch(rules, tableau, missile);
    body_fly(rules, tableau, &missile->body);
    if (type->push_speed > 0 && type->touch_damage == 0)
        sweep_along(rules, tableau, missile);

    Box box = actor_box(rules, missile);
    // A dart comes from the audience, in front of the scenery.
    bool walled = missile->type != rules->cast->dart && stage_blocks(rules, tableau, box);
    bool out_of_range = missile->pose == POSE_ATTACK &&
                        (int64_t)actor_pose_ticks(tableau, missile) * type->speed > type->range;
    if (walled || out_of_range)
        tableau_emit(tableau, EVENT_MISSILE_STOPPED, box_centre(box), missile->type, 0);
    if (walled || out_of_range || !box_overlaps(box, view_box(tableau)))
        actor_set_pose(tableau, missile, POSE_GONE);
}

const BehaviourCode MISSILE_BEHAVIOUR = {
    .act = missile_act,
    .is_projectile = true,
    .sounds = {.attack = {"ripple"}},
};
