// It gathers for `warn_ticks`, stays for `attack_ticks`, and fades. One with a `speed` lifts a glide.
#include "sim/lingering.h"

#include "sim/behaviour.h"

// Near its top it lifts her this share of the rest of the way in a tick, so that she comes to rest there.
enum { FADE_TICKS = 24, EASE_TICKS = 8 };

static bool lingers(const Rules *rules, const Actor *actor)
{
    return actor_active(actor) && actor_behaviour(rules, actor) == &LINGERING_BEHAVIOUR;
}

bool lingering_renew(Tableau *tableau, int32_t type, Fixed x, Fixed range)
{
    bool found = false;
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (!actor_active(actor) || actor->type != type || actor->pose == POSE_RECOVER ||
            abs_i32(actor->body.at.x - x) > range)
            continue;
        found = true;
        if (actor->pose == POSE_STAND)
            actor_set_pose(tableau, actor, POSE_STAND);
    }
    return found;
}

void lingering_leave(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type, Point at)
{
    if (type == NO_ACTOR_TYPE || lingering_renew(tableau, type, at.x, rules->cast->types[type].width / 2))
        return;
    Actor *left = actor_send(rules, tableau, sender, type, at);
    if (!left)
        return;
    left->body = (Body){.at = at, .footing = FOOTING_SOLID};
    left->pose = POSE_ENTER;
}

void lingering_end_all(const Rules *rules, Tableau *tableau)
{
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (lingers(rules, actor) && actor->pose != POSE_RECOVER)
            actor_set_pose(tableau, actor, actor->pose == POSE_ENTER ? POSE_GONE : POSE_RECOVER);
}

// By the tick and not by the pose alone, since her prediction does not move it on to its next.
static bool is_rising(const ActorType *type, const Tableau *tableau, const Actor *actor)
{
    int32_t ticks = actor_pose_ticks(tableau, actor);
    return actor->pose == POSE_ENTER ? ticks > type->warn_ticks
                                     : actor->pose == POSE_STAND || ticks <= FADE_TICKS;
}

const Actor *lingering_nearest_lift(const Rules *rules, const Tableau *tableau, Fixed x)
{
    const Actor *nearest = NULL;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (lingers(rules, actor) && actor_type(rules, actor)->speed > 0 && actor->pose != POSE_RECOVER &&
            (!nearest || abs_i32(actor->body.at.x - x) < abs_i32(nearest->body.at.x - x)))
            nearest = actor;
    return nearest;
}

Fixed lingering_lift(const Rules *rules, const Tableau *tableau, Box glider)
{
    Fixed lift = 0;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (!lingers(rules, actor))
            continue;
        const ActorType *type = actor_type(rules, actor);
        Box box = actor_box(rules, actor);
        if (is_rising(type, tableau, actor) && box_overlaps(box, glider))
            lift = max_i32(lift, min_i32(type->speed, max_i32((glider.bottom - box.top) / EASE_TICKS, 1)));
    }
    return lift;
}

static void lingering_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    (void)intent;
    const ActorType *type = actor_type(rules, actor);
    int32_t ticks = actor_pose_ticks(tableau, actor);
    if (actor->pose == POSE_ENTER && ticks >= type->warn_ticks)
        actor_set_pose(tableau, actor, POSE_STAND);
    else if (actor->pose == POSE_STAND && ticks >= type->attack_ticks)
        actor_set_pose(tableau, actor, POSE_RECOVER);
    else if (actor->pose == POSE_RECOVER && ticks >= FADE_TICKS)
        actor_set_pose(tableau, actor, POSE_GONE);
}

const BehaviourCode LINGERING_BEHAVIOUR = {.act = lingering_act, .is_backdrop = true};
