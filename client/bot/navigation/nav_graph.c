#include "bot/navigation/nav_graph.h"

#include "sim/decks.h"

#include <assert.h>
#include <stdlib.h>

void nav_graph_clear(NavGraph *graph)
{
    free(graph->platforms);
    free(graph->nodes);
    free(graph->edges);
    free(graph->incoming);
    free(graph->tile_nodes);
    free(graph->thing_platforms);
    free(graph->thing_controls);
    *graph = (NavGraph){0};
}

static int32_t current_phase(const Level *level, const Tableau *tableau, const NavPlatform *platform)
{
    if (platform->mover == NO_THING)
        return 0;
    const Thing *deck = &level->things[platform->mover];
    if (deck->drive == DRIVE_CLOCK)
        return tableau->tick % deck->period_ticks * platform->phase_count / deck->period_ticks;
    int32_t half_phases = scale_i32(tableau->decks[deck->slot].progress, 2 * (platform->phase_count - 1),
                                    deck_full_progress(deck));
    return (half_phases + 1) / 2;
}

void nav_pose_platform(const Rules *rules, Tableau *tableau, const NavPlatform *platform, int32_t phase)
{
    if (platform->mover == NO_THING)
        return;
    const Thing *deck = &rules->level->things[platform->mover];
    if (deck->drive == DRIVE_CLOCK) {
        tableau->tick =
            deck->period_ticks + (2 * phase + 1) * deck->period_ticks / (2 * platform->phase_count);
        return;
    }
    tableau->decks[deck->slot].progress =
        scale_i32(deck_full_progress(deck), phase, platform->phase_count - 1);
}

Point nav_slot_position(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                        int32_t slot)
{
    const NavPlatform *found = &graph->platforms[platform];
    Point offset = found->mover == NO_THING ? (Point){0} : thing_offset(rules, tableau, found->thing);
    return (Point){found->origin.x + slot * TILE + offset.x, found->origin.y + offset.y};
}

int32_t nav_node_of_slot(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                         int32_t slot)
{
    const NavPlatform *found = &graph->platforms[platform];
    return found->first_node + current_phase(rules->level, tableau, found) * found->slot_count + slot;
}

int32_t nav_nearest_slot(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                         Fixed x)
{
    Fixed along = x - nav_slot_position(graph, rules, tableau, platform, 0).x;
    return clamp_i32(tile_of(along + TILE / 2), 0, graph->platforms[platform].slot_count - 1);
}

static int32_t tile_node(const NavGraph *graph, Fixed x, int32_t row)
{
    int32_t column = tile_of(x);
    if (column < 0 || column >= graph->width || row < 0 || row >= graph->height)
        return NO_NODE;
    return graph->tile_nodes[row * graph->width + column];
}

int32_t nav_node_of_body(const NavGraph *graph, const Rules *rules, const Tableau *tableau, const Body *body)
{
    if (body->footing == FOOTING_AIR) {
        int32_t ring =
            graph->thing_platforms[body == &tableau->tansy.body ? tableau->tansy.hook.ring : NO_THING];
        return ring == NO_PLATFORM ? NO_NODE : nav_node_of_slot(graph, rules, tableau, ring, 0);
    }
    int32_t platform = graph->thing_platforms[body->deck];
    if (body->footing == FOOTING_DECK && platform != NO_PLATFORM)
        return nav_node_of_slot(graph, rules, tableau, platform,
                                nav_nearest_slot(graph, rules, tableau, platform, body->at.x));
    // The middle of the body may be past the edge of the floor that it stands on.
    static const Fixed offsets[] = {0, -TILE / 2, TILE / 2};
    int32_t node = NO_NODE;
    for (int i = 0; i < COUNT_OF(offsets) && node == NO_NODE; i++)
        node = tile_node(graph, body->at.x + offsets[i], tile_of(body->at.y + TILE / 2));
    return node;
}

int32_t nav_node_below(const NavGraph *graph, const Rules *rules, const Tableau *tableau, Point point)
{
    int32_t node = NO_NODE;
    int32_t row = tile_of(point.y + TILE - 1);
    for (; row < graph->height && node == NO_NODE; row++)
        node = tile_node(graph, point.x, row);
    Fixed floor = node == NO_NODE ? INT32_MAX : graph->nodes[node].at.y;
    ThingList near = level_things_close(rules->level, point);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t platform = graph->thing_platforms[near.things[i]];
        if (platform == NO_PLATFORM || graph->platforms[platform].is_updraught ||
            graph->platforms[platform].is_ring)
            continue;
        Box deck = thing_box(rules, tableau, near.things[i]);
        if (point.x >= deck.left && point.x < deck.right && deck.top >= point.y && deck.top < floor) {
            floor = deck.top;
            node = nav_node_of_slot(graph, rules, tableau, platform,
                                    nav_nearest_slot(graph, rules, tableau, platform, point.x));
        }
    }
    return node;
}

// Binary search for the first floor that is at height `y` and ends after `x`, or else is lower than `y`.
static int32_t first_floor_from(const NavGraph *graph, Fixed y, Fixed x)
{
    int32_t low = 0;
    int32_t high = graph->floor_count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        Box floor = graph->platforms[middle].sweep;
        if (floor.top > y || (floor.top == y && floor.right > x))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

NavScan nav_scan_begin(const NavGraph *graph, const Level *level, Point centre, Fixed range)
{
    assert(range <= VIEW_WIDTH);
    return (NavScan){graph, centre, range, first_floor_from(graph, centre.y - range, INT32_MAX),
                     level_things_around(level, centre)};
}

static int32_t next_floor(NavScan *scan)
{
    const NavGraph *graph = scan->graph;
    Fixed left = scan->centre.x - scan->range;
    while (scan->next_floor < graph->floor_count) {
        Box floor = graph->platforms[scan->next_floor].sweep;
        if (floor.top > scan->centre.y + scan->range)
            scan->next_floor = graph->floor_count;
        else if (floor.right <= left)
            scan->next_floor = first_floor_from(graph, floor.top, left);
        else if (floor.left > scan->centre.x + scan->range)
            scan->next_floor = first_floor_from(graph, floor.top + TILE, left);
        else
            return scan->next_floor++;
    }
    return NO_PLATFORM;
}

static int32_t next_machine(NavScan *scan)
{
    const NavGraph *graph = scan->graph;
    while (scan->things.count > 0) {
        int32_t platform = graph->thing_platforms[*scan->things.things];
        scan->things = (ThingList){scan->things.things + 1, scan->things.count - 1};
        if (platform != NO_PLATFORM &&
            box_contains(box_grown(graph->platforms[platform].sweep, scan->range, scan->range), scan->centre))
            return platform;
    }
    return NO_PLATFORM;
}

int32_t nav_scan_next(NavScan *scan)
{
    int32_t floor = next_floor(scan);
    return floor != NO_PLATFORM ? floor : next_machine(scan);
}
