#include "bot/hero/finale.h"

#include "sim/view.h"

enum { CLEARANCE = PX(30), SAFE_DISTANCE = PX(170) };

static int32_t spot_at_key(const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                           const ForecastActor *boss)
{
    Point behind = boss->actor.body.at;
    behind.x -= boss->actor.facing * (boss->part->width / 2 + TILE);
    return nav_node_below(graph, rules, tableau, behind);
}

// She gives ground while there is any to give, and then goes over it.
static int32_t high_spot(const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                         const ForecastActor *boss)
{
    const Tuning *tuning = rules->tuning;
    Fixed jump = tuning->tansy.jump_speed / tuning->stage.gravity * tuning->tansy.jump_speed / 2;
    Point it = boss->actor.body.at;
    Point her = tableau->tansy.body.at;
    int32_t best = NO_NODE;
    Fixed least = INT32_MAX;
    for (int32_t index = 0; index < graph->node_count; index++) {
        Point at = graph->nodes[index].at;
        bool across = (at.x < it.x) != (her.x < it.x);
        Fixed cost = abs_i32(at.x - her.x) + (across ? VIEW_WIDTH : 0);
        if (cost < least && at.y - jump <= it.y - boss->part->height - CLEARANCE &&
            abs_i32(at.x - it.x) >= SAFE_DISTANCE && box_contains(view_box(tableau), at)) {
            least = cost;
            best = index;
        }
    }
    return best;
}

int32_t finale_spot(const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                    const Forecast *forecast)
{
    for (const ForecastActor *figure = forecast->actors; figure < forecast->actors + forecast->count;
         figure++) {
        if (figure->part->behaviour != BEHAVIOUR_METRONOME)
            continue;
        bool passed = forecast->beat.section == SECTION_PRESTO &&
                      (figure->actor.body.at.x - tableau->tansy.body.at.x) * figure->actor.facing > 0;
        return passed || forecast->beat.section == SECTION_FERMATA
                   ? spot_at_key(graph, rules, tableau, figure)
                   : high_spot(graph, rules, tableau, figure);
    }
    return NO_NODE;
}
