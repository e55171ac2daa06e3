// It falls on whoever is under it, Tansy or puppet.
#include "sim/behaviour.h"

#include "sim/body_collision.h"

// True if the bag stops there. It passes through harmless puppets.
static bool flatten_a_puppet(const Rules *rules, Tableau *tableau, const Actor *bag)
{
    for (Actor *puppet = tableau->actors; puppet < tableau->actors + ACTOR_CAP; puppet++) {
        if (!actor_active(puppet) || !box_overlaps(actor_box(rules, bag), actor_box(rules, puppet)))
            continue;
        Blow blow = actor_blow_at(rules, puppet, BLOW_SANDBAG, rules->tuning->machinery.sandbag_damage);
        blow.cued = (bag->flags & ACTOR_CUED) != 0;
        if (actor_strike(rules, tableau, puppet, blow) != REPLY_MISSED &&
            actor_type(rules, puppet)->jeers == 0)
            return true;
    }
    return false;
}

static void sandbag_act(const Rules *rules, Tableau *tableau, Actor *bag, Intent intent)
{
    (void)intent;
    const ActorType *type = actor_type(rules, bag);
    body_fall(rules, &bag->body);
    // Narrow, so that it falls down the line that the map measured and not onto a ledge beside it.
    body_move(rules, tableau, &bag->body, (Mover){.width = 2, .height = type->height / 2});
    bool landed = bag->body.footing != FOOTING_AIR || flatten_a_puppet(rules, tableau, bag);
    if (landed)
        tableau_emit(tableau, EVENT_SANDBAG_LANDED, bag->body.at, 0, 0);
    if (landed || body_in_pit(rules, tableau, &bag->body))
        actor_set_pose(tableau, bag, POSE_GONE);
}

const BehaviourCode SANDBAG_BEHAVIOUR = {
    .act = sandbag_act,
    .text = {.captions = {TR_LATER("A sandbag’s rope slips")}},
    .sounds = {.warning = {"rope-slipping"}},
};
