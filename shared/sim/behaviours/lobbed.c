// A missile that waits out any warning, and then falls in an arc onto the place where Tansy was.
#include "sim/behaviour.h"

#include "sim/body_collision.h"
#include "sim/lag_allowance.h"
#include "sim/machinery.h"
#include "sim/tansy.h"
#include "sim/view.h"

// Its own, so that its arc is the same whatever the stage's gravity.
enum { GRAVITY = PX(3) / 4 };

// A player's cork takes less time the nearer she is.
enum { QUICKEST_TICKS = 10, DISTANCE_PER_TICK = PX(20) };

static int32_t flight_ticks(const Rules *rules, const Tableau *tableau, const Actor *lob)
{
    int32_t longest = max_i32(actor_type(rules, lob)->attack_ticks, 1);
    if (!actor_makes_players_second_move(tableau, lob))
        return longest;
    Fixed distance = point_distance(lob->body.at, box_centre(tansy_box(rules, &tableau->tansy)));
    return min_i32(QUICKEST_TICKS + distance / DISTANCE_PER_TICK, longest);
}

// It also goes to where she will be, so that she must change course.
static Point target(const Rules *rules, const Tableau *tableau, const Actor *lob, int32_t ticks)
{
    Point feet = actor_makes_players_second_move(tableau, lob)
                     ? tansy_coast(rules, tableau, ticks + tableau->glove.lag_ticks)
                     : lag_allowance_target(rules, tableau, lob);
    return point_plus(box_centre(tansy_box(rules, &tableau->tansy)),
                      point_minus(feet, tableau->tansy.body.at));
}

static void launch(const Rules *rules, Tableau *tableau, Actor *lob)
{
    const ActorType *type = actor_type(rules, lob);
    int32_t ticks = flight_ticks(rules, tableau, lob);
    Point her = target(rules, tableau, lob, ticks);
    Point way = point_minus(her, lob->body.at);
    lob->body.speed =
        (Point){clamp_i32(clamp_i32(way.x, -type->range, type->range) / ticks, -TOP_SPEED, TOP_SPEED),
                clamp_i32(way.y / ticks - GRAVITY * ticks / 2, -TOP_SPEED, TOP_SPEED)};
    lob->facing = way.x < 0 ? -1 : 1;
    lob->flags |= ACTOR_DODGED; // walking from under it is no stunt
    if (lob->pose == POSE_WARN) // or else its sender has announced it
        tableau_emit(tableau, EVENT_ATTACK, lob->body.at, lob->type, lob->aim);
    actor_set_pose(tableau, lob, POSE_ATTACK);
}

static void lobbed_act(const Rules *rules, Tableau *tableau, Actor *lob, Intent intent)
{
    (void)intent;
    if (lob->pose != POSE_ATTACK && actor_pose_ticks(tableau, lob) >= actor_type(rules, lob)->warn_ticks)
        launch(rules, tableau, lob);
    if (lob->pose == POSE_ATTACK)
        lob->body.speed.y = min_i32(lob->body.speed.y + GRAVITY, TOP_SPEED);
    body_fly(rules, tableau, &lob->body);
    Box box = actor_box(rules, lob);
    bool walled = stage_blocks(rules, tableau, box);
    if (walled)
        tableau_emit(tableau, EVENT_MISSILE_STOPPED, box_centre(box), lob->type, 0);
    if (walled || box.top > view_box(tableau).bottom)
        actor_set_pose(tableau, lob, POSE_GONE);
}

const BehaviourCode LOBBED_BEHAVIOUR = {
    .act = lobbed_act,
    .is_projectile = true,
    .sounds = {.warning = {"note-raised"}, .attack = {"note-tossed"}},
};
