#include "bot/navigation/nav_graph.h"

#include "sim/decks.h"
#include "sim/machinery.h"

#include <stdlib.h>

enum { STOP_LENGTH = PX(60), FEWEST_STOPS = 4, MOST_STOPS = 200, CREST_DEPTH = PX(30) };

static int32_t mover_of(const Level *level, int32_t thing)
{
    int32_t mover = NO_THING;
    for (; thing != NO_THING; thing = level->things[thing].carrier) {
        const Thing *deck = &level->things[thing];
        if (deck->kind == THING_DECK && deck->drive != DRIVE_STILL)
            mover = thing;
    }
    return mover;
}

static int32_t stops_of(const Level *level, int32_t mover)
{
    const Thing *deck = &level->things[mover];
    if (mover == NO_THING)
        return 1;
    int32_t lengths =
        clamp_i32(point_distance(deck->travel, (Point){0}) / STOP_LENGTH, FEWEST_STOPS, MOST_STOPS);
    return deck->drive == DRIVE_CLOCK ? 2 * lengths : lengths + 1;
}

static int32_t stop_now(const Level *level, const Tableau *tableau, const NavPlatform *platform)
{
    if (platform->mover == NO_THING)
        return 0;
    const Thing *deck = &level->things[platform->mover];
    if (deck->drive == DRIVE_CLOCK)
        return tableau->tick % deck->period_ticks * platform->phase_count / deck->period_ticks;
    int32_t halves = scale_i32(tableau->decks[deck->slot].progress, 2 * (platform->phase_count - 1),
                               deck_full_progress(deck));
    return (halves + 1) / 2;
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

// The platforms are found twice: once to count them, and again when `platforms` has been allocated.
static void add_platform(NavGraph *graph, const Level *level, NavPlatform platform)
{
    platform.mover = mover_of(level, platform.thing);
    platform.phase_count = stops_of(level, platform.mover);
    platform.first_node = graph->node_count;
    platform.room = max_i32(level_room_at(level, (Point){platform.origin.x, platform.origin.y - 1}), 0);
    if (graph->platforms) {
        graph->platforms[graph->platform_count] = platform;
        if (platform.thing != NO_THING)
            graph->thing_platforms[platform.thing] = graph->platform_count;
    }
    graph->platform_count++;
    graph->node_count += platform.slot_count * platform.phase_count;
}

static int32_t trapdoor_at(const Rules *rules, const Tableau *tableau, Point feet)
{
    ThingList near = level_floors_near(rules->level, feet);
    for (int32_t i = 0; i < near.count; i++) {
        const Thing *trapdoor = &rules->level->things[near.things[i]];
        if (trapdoor->kind == THING_TRAPDOOR && !trapdoor->always && trapdoor->carrier == NO_THING &&
            thing_enabled(rules, tableau, near.things[i]) && feet.x >= trapdoor->box.left &&
            feet.x <= trapdoor->box.right && tile_of(trapdoor->box.top + TILE / 2) == tile_of(feet.y))
            return near.things[i];
    }
    return NO_THING;
}

static Point tile_top(int32_t column, int32_t row)
{
    return (Point){column * TILE + TILE / 2, row * TILE};
}

static bool can_stand(const Rules *rules, const Tableau *tableau, int32_t column, int32_t row)
{
    const TansyTuning *tansy = &rules->tuning->tansy;
    Point feet = tile_top(column, row);
    if (column >= rules->level->width ||
        level_blocks(rules->level, box_standing(feet, tansy->width, tansy->duck_height)))
        return false;
    return tile_supports(level_tile(rules->level, column, row)) ||
           trapdoor_at(rules, tableau, feet) != NO_THING;
}

static void find_floors(NavGraph *graph, const Rules *rules, const Tableau *tableau)
{
    for (int32_t row = 1; row < graph->height; row++)
        for (int32_t column = 0; column < graph->width; column++) {
            NavPlatform platform = {.origin = tile_top(column, row)};
            for (; can_stand(rules, tableau, column, row); column++)
                platform.slot_count++;
            platform.sweep = (Box){platform.origin.x, platform.origin.y, column * TILE, platform.origin.y};
            if (platform.slot_count > 0)
                add_platform(graph, rules->level, platform);
        }
}

static void find_machines(NavGraph *graph, const Rules *rules, const Tableau *tableau)
{
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        NavPlatform platform = {.thing = index, .sweep = thing->sweep, .slot_count = 1};
        Fixed middle = box_centre(thing->box).x;
        if (!thing_enabled(rules, tableau, index))
            continue;
        if (thing->kind == THING_DECK) {
            platform.slot_count = max_i32(1, (thing->box.right - thing->box.left) / TILE);
            platform.origin = (Point){middle - (platform.slot_count - 1) * TILE / 2, thing->box.top};
            add_platform(graph, rules->level, platform);
        } else if (thing->kind == THING_WIND && thing->travel.y < 0 &&
                   (thing->always || thing->period_ticks)) {
            platform.is_updraught = true;
            platform.origin = (Point){middle, thing->box.top + CREST_DEPTH + rules->tuning->tansy.height / 2};
            add_platform(graph, rules->level, platform);
        }
    }
}

static void lay_spots(NavGraph *graph, const Rules *rules, const Tableau *blank, int32_t index)
{
    const NavPlatform *platform = &graph->platforms[index];
    const TansyTuning *tansy = &rules->tuning->tansy;
    Tableau tableau = *blank;
    for (int32_t phase = 0; phase < platform->phase_count; phase++) {
        nav_pose_platform(rules, &tableau, platform, phase);
        for (int32_t slot = 0; slot < platform->slot_count; slot++) {
            int32_t node = platform->first_node + phase * platform->slot_count + slot;
            Point at = nav_slot_position(graph, rules, &tableau, index, slot);
            graph->nodes[node] = (NavNode){
                .platform = index,
                .slot = slot,
                .phase = phase,
                .at = at,
                .trapdoor = platform->thing == NO_THING ? trapdoor_at(rules, &tableau, at) : NO_THING,
                .low_ceiling = level_blocks(rules->level, box_standing(at, tansy->width, tansy->height)),
                .blocked = level_blocks(rules->level, box_standing(at, tansy->width, tansy->duck_height)),
            };
            if (platform->thing == NO_THING)
                graph->tile_nodes[tile_of(at.y) * graph->width + tile_of(at.x)] = node;
        }
    }
}

static int32_t *blank_indices(int32_t count)
{
    int32_t *indices = malloc((size_t)count * sizeof *indices);
    for (int32_t i = 0; indices && i < count; i++)
        indices[i] = -1;
    return indices;
}

NavGraph *nav_graph_create(const Rules *rules, const Tableau *tableau)
{
    NavGraph *graph = calloc(1, sizeof *graph);
    if (!graph)
        return NULL;
    graph->width = rules->level->width;
    graph->height = rules->level->height;
    find_floors(graph, rules, tableau);
    find_machines(graph, rules, tableau);

    graph->platforms = calloc((size_t)graph->platform_count + 1, sizeof *graph->platforms);
    graph->nodes = calloc((size_t)graph->node_count + 1, sizeof *graph->nodes);
    graph->tile_nodes = blank_indices(graph->width * graph->height);
    graph->thing_platforms = blank_indices(rules->level->thing_count);
    if (!graph->platforms || !graph->nodes || !graph->tile_nodes || !graph->thing_platforms) {
        nav_graph_destroy(graph);
        return NULL;
    }
    graph->platform_count = graph->node_count = 0;
    find_floors(graph, rules, tableau);
    find_machines(graph, rules, tableau);
    for (int32_t platform = 0; platform < graph->platform_count; platform++)
        lay_spots(graph, rules, tableau, platform);
    return graph;
}

void nav_graph_destroy(NavGraph *graph)
{
    if (!graph)
        return;
    free(graph->platforms);
    free(graph->nodes);
    free(graph->edges);
    free(graph->incoming);
    free(graph->tile_nodes);
    free(graph->thing_platforms);
    free(graph);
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
    return found->first_node + stop_now(rules->level, tableau, found) * found->slot_count + slot;
}

int32_t nav_nearest_slot(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                         Fixed x)
{
    Fixed along = x - nav_slot_position(graph, rules, tableau, platform, 0).x;
    return clamp_i32(tile_of(along + TILE / 2), 0, graph->platforms[platform].slot_count - 1);
}

static int32_t tile_spot(const NavGraph *graph, Fixed x, int32_t row)
{
    int32_t column = tile_of(x);
    if (column < 0 || column >= graph->width || row < 0 || row >= graph->height)
        return NO_NODE;
    return graph->tile_nodes[row * graph->width + column];
}

int32_t nav_node_of_body(const NavGraph *graph, const Rules *rules, const Tableau *tableau, const Body *body)
{
    if (body->footing == FOOTING_AIR)
        return NO_NODE;
    int32_t platform = graph->thing_platforms[body->deck];
    if (body->footing == FOOTING_DECK && platform != NO_PLATFORM)
        return nav_node_of_slot(graph, rules, tableau, platform,
                                nav_nearest_slot(graph, rules, tableau, platform, body->at.x));
    // She may be standing by her heels, with her middle over the edge.
    static const Fixed heels[] = {0, -TILE / 2, TILE / 2};
    int32_t node = NO_NODE;
    for (int i = 0; i < COUNT_OF(heels) && node == NO_NODE; i++)
        node = tile_spot(graph, body->at.x + heels[i], tile_of(body->at.y + TILE / 2));
    return node;
}

int32_t nav_node_below(const NavGraph *graph, const Rules *rules, const Tableau *tableau, Point point)
{
    int32_t node = NO_NODE;
    int32_t row = tile_of(point.y + TILE - 1);
    for (; row < graph->height && node == NO_NODE; row++)
        node = tile_spot(graph, point.x, row);
    Fixed floor = node == NO_NODE ? INT32_MAX : graph->nodes[node].at.y;
    ThingList near = level_things_close(rules->level, point);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t platform = graph->thing_platforms[near.things[i]];
        if (platform == NO_PLATFORM || graph->platforms[platform].is_updraught)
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
