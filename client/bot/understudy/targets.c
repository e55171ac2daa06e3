#include "bot/understudy/targets.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

static bool on_offer(Reach reach)
{
    return reach.refusal == REFUSAL_NONE || reach.refusal == REFUSAL_NO_CUES;
}

bool targets_include_body(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    const Actor *actor = &tableau->actors[slot];
    return actor_standing(actor) && actor_part(rules, actor)->playable &&
           box_overlaps(actor_box(rules, actor), view_open_box(tableau)) &&
           on_offer(glove_weigh_body(rules, tableau, slot));
}

bool targets_include_machine(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    int32_t kind = rules->level->things[thing].kind;
    return (kind == THING_TRAPDOOR || kind == THING_WIND || kind == THING_SANDBAG ||
            kind == THING_WING_DOOR) &&
           box_contains(view_box(tableau), glove_handle(rules, tableau, thing)) &&
           thing_billed(rules, tableau, thing);
}

int32_t targets_nearest_body(const Rules *rules, const Tableau *tableau, Point point)
{
    int32_t nearest = NO_ACTOR;
    Fixed least = INT32_MAX;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Fixed distance = point_distance(tableau->actors[slot].body.at, point);
        if (distance < least && targets_include_body(rules, tableau, slot)) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}
