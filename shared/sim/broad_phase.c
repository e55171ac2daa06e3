#include "sim/broad_phase.h"

#include "sim/machinery.h"
#include "sim/view.h"

enum { VALID_TICKS = 32, VIEW_DRIFT_LIMIT = PX(160) };

// Everywhere that a thing can be during the next VALID_TICKS: its sweep, with the whole travel of each deck
// under it replaced by what that deck can do in the time.
static Box short_sweep(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const Thing *things = rules->level->things;
    Box sweep = box_moved(things[index].sweep, thing_offset(rules, tableau, index));
    for (const Thing *deck = &things[index]; deck != &things[NO_THING]; deck = &things[deck->carrier]) {
        if (deck->drive == DRIVE_STILL)
            continue;
        Fixed reach = (DECK_SPEED_LIMIT + PX(1)) * VALID_TICKS;
        sweep.left -= min_i32(deck->travel.x, 0) + min_i32(abs_i32(deck->travel.x), reach);
        sweep.right -= max_i32(deck->travel.x, 0) - min_i32(abs_i32(deck->travel.x), reach);
        sweep.top -= min_i32(deck->travel.y, 0) + min_i32(abs_i32(deck->travel.y), reach);
        sweep.bottom -= max_i32(deck->travel.y, 0) - min_i32(abs_i32(deck->travel.y), reach);
    }
    return sweep;
}

static bool is_within(Point first, Point second, Fixed distance)
{
    return abs_i32(first.x - second.x) <= distance && abs_i32(first.y - second.y) <= distance;
}

void broad_phase_update(const Rules *rules, const Tableau *tableau, NearbyThings *nearby)
{
    Point centre = box_centre(view_box(tableau));
    if (tableau->tick >= nearby->since && tableau->tick < nearby->since + VALID_TICKS &&
        tableau->cut == nearby->cut && is_within(centre, nearby->centre, VIEW_DRIFT_LIMIT))
        return;
    nearby->since = tableau->tick;

    nearby->cut = tableau->cut;
    nearby->centre = centre;
    nearby->count = 0;
    Box covered = box_around(centre, 2 * AROUND_RADIUS, 2 * AROUND_RADIUS);
    ThingList around = level_things_around(rules->level, centre);
    for (int32_t at = 0; at < around.count && nearby->count < NEARBY_CAP; at++)
        if (box_overlaps(box_grown(short_sweep(rules, tableau, around.things[at]), 1, 1), covered))
            nearby->things[nearby->count++] = around.things[at];
}

static ThingList shorter_of(const NearbyThings *nearby, ThingList from_grid, Point point, Fixed radius)
{
    bool usable = nearby && nearby->count < min_i32(from_grid.count, NEARBY_CAP) &&
                  is_within(point, nearby->centre, AROUND_RADIUS - radius);
    return usable ? (ThingList){nearby->things, nearby->count} : from_grid;
}

ThingList broad_phase_floors(const Rules *rules, Point point)
{
    return shorter_of(rules->nearby, level_floors_near(rules->level, point), point, FLOOR_RADIUS);
}

ThingList broad_phase_close(const Rules *rules, Point point)
{
    return shorter_of(rules->nearby, level_things_close(rules->level, point), point, CLOSE_RADIUS);
}
