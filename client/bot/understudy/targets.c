#include "bot/understudy/targets.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

static bool on_offer(GloveTarget reach)
{
    return reach.refusal == REFUSAL_NONE || reach.refusal == REFUSAL_NO_CUES;
}

bool glove_control_can_take(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    const Actor *actor = &tableau->actors[slot];
    return actor_active(actor) && actor_type(rules, actor)->playable &&
           box_overlaps(actor_box(rules, actor), view_open_box(tableau)) &&
           on_offer(glove_check_body(rules, tableau, slot));
}

bool glove_control_can_cue(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    int32_t kind = rules->level->things[thing].kind;
    return (kind == THING_TRAPDOOR || kind == THING_WIND || kind == THING_SANDBAG ||
            kind == THING_WING_DOOR) &&
           box_contains(view_box(tableau), glove_handle(rules, tableau, thing)) &&
           thing_enabled(rules, tableau, thing);
}

int32_t glove_control_nearest_body(const Rules *rules, const Tableau *tableau, Point point)
{
    int32_t nearest = NO_ACTOR;
    Fixed least = INT32_MAX;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Fixed distance = point_distance(tableau->actors[slot].body.at, point);
        if (distance < least && glove_control_can_take(rules, tableau, slot)) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}
