#include "bot/navigation/leaps.h"

#include "sim/body.h"

enum {
    LEAP_COST = 10,
    RUN_UP = 3 * TILE, // no leap is tried from further back than this
    FURTHEST = 30 * TILE,
    MOMENTS = 6, // tried in each period of a machine
};

// What the machinery between two places does to a leap.
typedef struct {
    int32_t period_ticks; // the longest, or 0
    bool windy;
} Machines;

// Whether it reached the platform that it was meant for. Wherever she lands, that is a way.
static bool try_move(NavBuilder *builder, int32_t from, Timing timing, NavMove move)
{
    const NavGraph *graph = builder->graph;
    const Tableau *tableau = &builder->tableau;
    builder_stand_at(builder, &graph->nodes[from], timing);
    Fixed too_low = graph->platforms[move.platform].sweep.bottom + (timing.windy ? 8 * TILE : TILE);
    Steering steering = {.move = move};
    int32_t to = NO_NODE;
    while (to == NO_NODE) {
        builder_step(builder, &steering);
        const Body *body = &tableau->tansy.body;
        if (steering.ticks > LONGEST_MOVE_TICKS || tableau->tansy.state != TANSY_ON_STAGE ||
            (body->at.y > too_low && body->speed.y > 0))
            return false;
        to = steering_end_node(&steering, graph, builder->rules, tableau);
    }
    // Time in the air counts for more, so that she walks to the brink and takes the short leap.
    builder_add_way(builder,
                    (NavEdge){from, to,
                              steering.ticks + (steering.was_airborne ? LEAP_COST + steering.ticks / 2 : 1),
                              NO_THING, move});
    return graph->nodes[to].platform == move.platform;
}

// From where she stands, from the top of a jump, or from just over the edge.
static bool in_sight(const Level *level, Point from, Point to)
{
    const Point eyes[] = {{0, -TILE}, {0, -6 * TILE}, {(to.x < from.x ? -2 : 2) * TILE, -1}};
    to.y -= 2 * TILE;
    for (int i = 0; i < COUNT_OF(eyes); i++) {
        Point eye = point_plus(from, eyes[i]);
        if (level_sight_clear(level, (Point){from.x, from.y - TILE}, eye) &&
            level_sight_clear(level, eye, to))
            return true;
    }
    return false;
}

static void try_gaits(NavBuilder *builder, int32_t from, Timing timing, int32_t platform, Fixed aside)
{
    const NavGraph *graph = builder->graph;
    const NavNode *node = &graph->nodes[from];
    const NavPlatform *own = &graph->platforms[node->platform];
    builder_stand_at(builder, node, timing);
    Body body = builder->tableau.tansy.body;
    NavMove move =
        nav_move_toward(graph, builder->rules, &builder->tableau, MOVE_WALK, platform, body.at.x + aside);
    Point goal = nav_slot_position(graph, builder->rules, &builder->tableau, platform, move.slot);
    if (!timing.windy && !nav_in_jump_range(builder->rules, body.at, (Box){goal.x, goal.y, goal.x, goal.y}))
        return;
    if (!in_sight(builder->rules->level, body.at, goal))
        return;

    bool at_end = node->slot == (goal.x < body.at.x ? 0 : own->slot_count - 1);
    bool below = goal.y > body.at.y - TILE / 4;
    bool overhead = !below && abs_i32(goal.x - body.at.x) < 5 * TILE;
    bool thin = body_can_drop(builder->rules, &body);
    bool flush = abs_i32(goal.y - body.at.y) < TILE / 2 && abs_i32(goal.x - body.at.x) < 4 * TILE;
    const bool worth_trying[MOVE_KIND_COUNT] = {
        [MOVE_WALK] = below && (at_end || flush),
        [MOVE_DRIFT] = own->is_updraught || (below && at_end && goal.y > body.at.y + TILE),
        [MOVE_DROP] = thin && goal.y > body.at.y + TILE / 2,
        [MOVE_HOP] = !own->is_updraught && abs_i32(goal.x - body.at.x) < 4 * TILE,
        [MOVE_JUMP] = !own->is_updraught,
        [MOVE_GLIDE] = !own->is_updraught,
        [MOVE_VAULT] = !own->is_updraught && overhead,
    };
    for (move.kind = MOVE_WALK; move.kind < MOVE_KIND_COUNT; move.kind++)
        if (worth_trying[move.kind] && try_move(builder, from, timing, move))
            return;
}

static Machines machines_between(const NavBuilder *builder, Point at, Box platform)
{
    const Level *level = builder->rules->level;
    Fixed nearest = clamp_i32(at.x, platform.left, platform.right);
    Box between = {min_i32(at.x, nearest), min_i32(at.y, platform.top), max_i32(at.x, nearest),
                   max_i32(at.y, platform.bottom)};
    ThingList near = level_things_around(level, at);
    Machines machines = {0};
    for (int32_t i = 0; i < near.count; i++) {
        const Thing *thing = &level->things[near.things[i]];
        bool blows = thing->kind == THING_WIND && (thing->always || thing->period_ticks);
        if ((blows || thing->kind == THING_TRAPDOOR) &&
            box_overlaps(box_grown(thing->sweep, TILE, blows ? 4 * TILE : TILE), between)) {
            machines.windy |= blows;
            machines.period_ticks = max_i32(machines.period_ticks, thing->always ? 0 : thing->period_ticks);
        }
    }
    return machines;
}

static int32_t drive_of(const Level *level, const NavPlatform *platform)
{
    return platform->mover == NO_THING ? DRIVE_STILL : level->things[platform->mover].drive;
}

static int32_t clock_period(const Level *level, const NavPlatform *platform)
{
    return drive_of(level, platform) == DRIVE_CLOCK ? level->things[platform->mover].period_ticks : 0;
}

// Under or over a platform, what bars one side may leave the other open.
static void try_both_sides(NavBuilder *builder, int32_t from, Timing timing, int32_t index)
{
    const NavNode *node = &builder->graph->nodes[from];
    builder_stand_at(builder, node, timing);
    Fixed left = nav_slot_position(builder->graph, builder->rules, &builder->tableau, index, 0).x;
    Fixed right = left + (builder->graph->platforms[index].slot_count - 1) * TILE;
    try_gaits(builder, from, timing, index, 2 * TILE);
    if (node->at.x > left && node->at.x < right + 2 * TILE)
        try_gaits(builder, from, timing, index, -2 * TILE);
}

void leaps_try(NavBuilder *builder, int32_t from, int32_t index)
{
    const Level *level = builder->rules->level;
    const NavGraph *graph = builder->graph;
    const NavNode *node = &graph->nodes[from];
    const NavPlatform *own = &graph->platforms[node->platform];
    const NavPlatform *platform = &graph->platforms[index];
    Fixed own_left = node->at.x - node->slot * TILE;
    Fixed brink = clamp_i32(clamp_i32(node->at.x, platform->sweep.left, platform->sweep.right), own_left,
                            own_left + (own->slot_count - 1) * TILE);
    if (platform->room != own->room || abs_i32(brink - node->at.x) > RUN_UP ||
        !box_contains(box_grown(platform->sweep, FURTHEST, FURTHEST), node->at))
        return;
    Machines machines = machines_between(builder, node->at, platform->sweep);
    if (!machines.windy && !nav_in_jump_range(builder->rules, node->at, platform->sweep))
        return;

    Timing timing = {.tick = builder_tick_at_stop(builder, own, node->phase), .windy = machines.windy};
    if (own->mover != platform->mover && drive_of(level, platform) == DRIVE_FERRY) {
        // The ferry waits wherever she left it.
        timing.ferry = platform;
        for (; timing.ferry_stop < platform->phase_count; timing.ferry_stop += 2)
            try_both_sides(builder, from, timing, index);
        return;
    }
    // A clock deck under her fixes the moment, up to its period; otherwise she may wait for any.
    int32_t own_period = clock_period(level, own);
    int32_t period = clock_period(level, platform) ? clock_period(level, platform) : machines.period_ticks;
    int32_t moments = period == 0 || (own_period && own_period % period == 0) ? 1 : MOMENTS;
    for (int32_t tried = 0; tried < moments; tried++) {
        try_both_sides(builder, from, timing, index);
        timing.tick += own_period ? own_period : period / MOMENTS;
    }
}
