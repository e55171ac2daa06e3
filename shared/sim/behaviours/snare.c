// A Kite's bow. It flutters down, lies on the floor for a while, and tangles Tansy if she touches it.
#include "sim/behaviour.h"

#include "sim/body_collision.h"

static void snare_act(const Rules *rules, Tableau *tableau, Actor *snare, Intent intent)
{
    (void)intent;
    const ActorType *type = actor_type(rules, snare);
    Body *body = &snare->body;
    if (body->footing != FOOTING_AIR)
        body->speed.x = 0;
    body_fall(rules, body);
    body->speed.y = min_i32(body->speed.y, type->speed);
    body_move(rules, tableau, body, (Mover){.width = type->width, .height = type->height});
    if (actor_pose_ticks(tableau, snare) >= type->attack_ticks || body_in_pit(rules, tableau, body))
        actor_set_pose(tableau, snare, POSE_GONE);
}

const BehaviourCode SNARE_BEHAVIOUR = {.act = snare_act, .is_projectile = true};
