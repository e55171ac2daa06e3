#include "bot/chart/leaps.h"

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
static bool try_move(Surveyor *surveyor, int32_t from, Timing timing, Move move)
{
    const Chart *chart = surveyor->chart;
    const Tableau *tableau = &surveyor->tableau;
    surveyor_stand_at(surveyor, &chart->spots[from], timing);
    Fixed too_low = chart->platforms[move.platform].sweep.bottom + (timing.windy ? 8 * TILE : TILE);
    Pilot pilot = {.move = move};
    int32_t to = NO_SPOT;
    while (to == NO_SPOT) {
        surveyor_step(surveyor, &pilot);
        const Body *body = &tableau->tansy.body;
        if (pilot.ticks > LONGEST_MOVE_TICKS || tableau->tansy.state != TANSY_ON_STAGE ||
            (body->at.y > too_low && body->speed.y > 0))
            return false;
        to = pilot_arrival(&pilot, chart, surveyor->rules, tableau);
    }
    // Time in the air counts for more, so that she walks to the brink and takes the short leap.
    surveyor_add_way(surveyor, (Way){from, to, pilot.ticks + (pilot.flown ? LEAP_COST + pilot.ticks / 2 : 1),
                                     NO_THING, move});
    return chart->spots[to].platform == move.platform;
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

static void try_gaits(Surveyor *surveyor, int32_t from, Timing timing, int32_t platform, Fixed aside)
{
    const Chart *chart = surveyor->chart;
    const Spot *spot = &chart->spots[from];
    const Platform *own = &chart->platforms[spot->platform];
    surveyor_stand_at(surveyor, spot, timing);
    Body body = surveyor->tableau.tansy.body;
    Move move =
        move_toward(chart, surveyor->rules, &surveyor->tableau, GAIT_WALK, platform, body.at.x + aside);
    Point goal = chart_point(chart, surveyor->rules, &surveyor->tableau, platform, move.place);
    if (!timing.windy && !move_in_range(surveyor->rules, body.at, (Box){goal.x, goal.y, goal.x, goal.y}))
        return;
    if (!in_sight(surveyor->rules->level, body.at, goal))
        return;

    bool at_end = spot->place == (goal.x < body.at.x ? 0 : own->places - 1);
    bool below = goal.y > body.at.y - TILE / 4;
    bool overhead = !below && abs_i32(goal.x - body.at.x) < 5 * TILE;
    bool thin = body_can_drop(surveyor->rules, &body);
    bool flush = abs_i32(goal.y - body.at.y) < TILE / 2 && abs_i32(goal.x - body.at.x) < 4 * TILE;
    const bool worth_trying[GAIT_COUNT] = {
        [GAIT_WALK] = below && (at_end || flush),
        [GAIT_DRIFT] = own->crest || (below && at_end && goal.y > body.at.y + TILE),
        [GAIT_DROP] = thin && goal.y > body.at.y + TILE / 2,
        [GAIT_HOP] = !own->crest && abs_i32(goal.x - body.at.x) < 4 * TILE,
        [GAIT_JUMP] = !own->crest,
        [GAIT_GLIDE] = !own->crest,
        [GAIT_VAULT] = !own->crest && overhead,
    };
    for (move.gait = GAIT_WALK; move.gait < GAIT_COUNT; move.gait++)
        if (worth_trying[move.gait] && try_move(surveyor, from, timing, move))
            return;
}

static Machines machines_between(const Surveyor *surveyor, Point at, Box platform)
{
    const Level *level = surveyor->rules->level;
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

static int32_t drive_of(const Level *level, const Platform *platform)
{
    return platform->mover == NO_THING ? DRIVE_STILL : level->things[platform->mover].drive;
}

static int32_t clock_period(const Level *level, const Platform *platform)
{
    return drive_of(level, platform) == DRIVE_CLOCK ? level->things[platform->mover].period_ticks : 0;
}

// Under or over a platform, what bars one side may leave the other open.
static void try_both_sides(Surveyor *surveyor, int32_t from, Timing timing, int32_t index)
{
    const Spot *spot = &surveyor->chart->spots[from];
    surveyor_stand_at(surveyor, spot, timing);
    Fixed left = chart_point(surveyor->chart, surveyor->rules, &surveyor->tableau, index, 0).x;
    Fixed right = left + (surveyor->chart->platforms[index].places - 1) * TILE;
    try_gaits(surveyor, from, timing, index, 2 * TILE);
    if (spot->at.x > left && spot->at.x < right + 2 * TILE)
        try_gaits(surveyor, from, timing, index, -2 * TILE);
}

void leaps_try(Surveyor *surveyor, int32_t from, int32_t index)
{
    const Level *level = surveyor->rules->level;
    const Chart *chart = surveyor->chart;
    const Spot *spot = &chart->spots[from];
    const Platform *own = &chart->platforms[spot->platform];
    const Platform *platform = &chart->platforms[index];
    Fixed own_left = spot->at.x - spot->place * TILE;
    Fixed brink = clamp_i32(clamp_i32(spot->at.x, platform->sweep.left, platform->sweep.right), own_left,
                            own_left + (own->places - 1) * TILE);
    if (platform->room != own->room || abs_i32(brink - spot->at.x) > RUN_UP ||
        !box_contains(box_grown(platform->sweep, FURTHEST, FURTHEST), spot->at))
        return;
    Machines machines = machines_between(surveyor, spot->at, platform->sweep);
    if (!machines.windy && !move_in_range(surveyor->rules, spot->at, platform->sweep))
        return;

    Timing timing = {.tick = surveyor_tick_at_stop(surveyor, own, spot->stop), .windy = machines.windy};
    if (own->mover != platform->mover && drive_of(level, platform) == DRIVE_FERRY) {
        // The ferry waits wherever she left it.
        timing.ferry = platform;
        for (; timing.ferry_stop < platform->stops; timing.ferry_stop += 2)
            try_both_sides(surveyor, from, timing, index);
        return;
    }
    // A clock deck under her fixes the moment, up to its period; otherwise she may wait for any.
    int32_t own_period = clock_period(level, own);
    int32_t period = clock_period(level, platform) ? clock_period(level, platform) : machines.period_ticks;
    int32_t moments = period == 0 || (own_period && own_period % period == 0) ? 1 : MOMENTS;
    for (int32_t tried = 0; tried < moments; tried++) {
        try_both_sides(surveyor, from, timing, index);
        timing.tick += own_period ? own_period : period / MOMENTS;
    }
}
