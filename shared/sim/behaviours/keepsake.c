// Something loose for Tansy to catch: a bouquet from the audience, or a key that a puppet dropped.
#include "sim/behaviour.h"

#include "sim/body_collision.h"
#include "sim/interactables.h"
#include "sim/score.h"

enum { TOSS_SPEED = PX(12), TOSS_DRIFT = FIXED_ONE / 2, GRAVITY_DIVISOR = 5 };

// It floats down in front of the scenery, and has to be caught on the way. False once it is too late.
static bool toss(const Rules *rules, const Tableau *tableau, Actor *bouquet)
{
    const ActorType *type = actor_type(rules, bouquet);
    Body *body = &bouquet->body;
    if (body->speed.x == 0)
        body->speed = (Point){bouquet->facing * TOSS_DRIFT, -TOSS_SPEED};
    body->speed.y = min_i32(body->speed.y + rules->tuning->stage.gravity / GRAVITY_DIVISOR, type->speed);
    body_fly(rules, tableau, body);
    return actor_pose_ticks(tableau, bouquet) < type->attack_ticks;
}

// False once it has fallen off the stage.
static bool lie(const Rules *rules, const Tableau *tableau, Actor *key)
{
    const ActorType *type = actor_type(rules, key);
    body_fall(rules, &key->body);
    body_move(rules, tableau, &key->body, (Mover){.width = type->width, .height = type->height});
    return !body_in_pit(rules, tableau, &key->body);
}

static void keepsake_act(const Rules *rules, Tableau *tableau, Actor *keepsake, Intent intent)
{
    (void)intent;
    bool stays = keepsake->thing == NO_THING ? toss(rules, tableau, keepsake) : lie(rules, tableau, keepsake);
    if (!stays)
        actor_set_pose(tableau, keepsake, POSE_GONE);
}

static bool keepsake_collect(const Rules *rules, Tableau *tableau, const Actor *keepsake, Point at)
{
    if (keepsake->thing != NO_THING)
        return thing_spent(tableau, keepsake->thing) ||
               interactables_take(rules, tableau, keepsake->thing, at);
    score_remove_jeers(rules, tableau);
    tableau_emit(tableau, EVENT_BOUQUET_CAUGHT, at, 0,
                 score_add_applause(tableau, rules->tuning->house.bouquet_applause));
    return true;
}

const BehaviourCode KEEPSAKE_BEHAVIOUR = {.act = keepsake_act, .collect = keepsake_collect};
