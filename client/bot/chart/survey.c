#include "bot/chart/survey.h"

#include "bot/chart/pilot.h"
#include "sim/body.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

#include <stdlib.h>

enum {
    LONGEST_MOVE_TICKS = 420,
    LEAP_COST = 10,
    DOOR_COST = 60,
    TRAPDOOR_COST = 4,
    RUN_UP = 3 * TILE, // no leap is tried from further back than this
    FURTHEST = 30 * TILE,
    MOMENTS = 6, // tried in each period of a machine
};

typedef struct {
    const Rules *rules;
    Chart *chart;
    Tableau tableau;
    int32_t way_cap;
    bool out_of_memory;
} Survey;

// How the machinery stands as a move begins, but for the deck that she is on.
typedef struct {
    int32_t tick;
    const Platform *ferry; // or NULL
    int32_t ferry_stop;
    bool windy;
} Moment;

// What the machinery between two places does to a leap.
typedef struct {
    int32_t period_ticks; // the longest, or 0
    bool windy;
} Machines;

static void add_way(Survey *survey, Way way)
{
    Chart *chart = survey->chart;
    if (way.to == NO_SPOT || way.to == way.from || chart->spots[way.to].walled)
        return;
    way.cost += chart->spots[way.to].trapdoor != NO_THING ? TRAPDOOR_COST : 0;
    for (int32_t i = chart->way_count - 1; i >= 0 && chart->ways[i].from == way.from; i--)
        if (chart->ways[i].to == way.to) {
            if (way.cost < chart->ways[i].cost)
                chart->ways[i] = way;
            return;
        }
    if (chart->way_count == survey->way_cap) {
        Way *more = realloc(chart->ways, 2 * (size_t)survey->way_cap * sizeof *more);
        survey->out_of_memory |= !more;
        if (!more)
            return;
        chart->ways = more;
        survey->way_cap *= 2;
    }
    chart->ways[chart->way_count++] = way;
}

static void stand_at(Survey *survey, const Spot *spot, Moment moment)
{
    Tableau *tableau = &survey->tableau;
    const Platform *platform = &survey->chart->platforms[spot->platform];
    for (int32_t gear = 0; gear < GEAR_CAP; gear++)
        tableau->gears[gear] = (Gear){0};
    if (moment.ferry)
        chart_set_machinery(survey->rules, tableau, moment.ferry, moment.ferry_stop);
    chart_set_machinery(survey->rules, tableau, platform, spot->stop);
    tableau->tick = moment.tick;
    tableau->room = platform->room;
    Point at = chart_point(survey->chart, survey->rules, tableau, spot->platform, spot->place);
    Body body = {.at = at, .footing = FOOTING_SOLID};
    if (platform->crest)
        body.footing = FOOTING_AIR;
    else if (platform->thing != NO_THING)
        body = (Body){.at = at, .footing = FOOTING_DECK, .deck = platform->thing};
    else if (level_tile(survey->rules->level, tile_of(at.x), tile_of(at.y)) == TILE_BOARD)
        body.footing = FOOTING_BOARD;
    tableau->tansy = (Tansy){.body = body, .facing = 1, .gliding = platform->crest};
}

static int32_t tick_at_stop(Survey *survey, const Platform *platform, int32_t stop)
{
    survey->tableau.tick = 1;
    chart_set_machinery(survey->rules, &survey->tableau, platform, stop);
    return survey->tableau.tick;
}

static void step(Survey *survey, Pilot *pilot)
{
    Intent intent = pilot_steer(pilot, survey->chart, survey->rules, &survey->tableau);
    machinery_step(survey->rules, &survey->tableau);
    tansy_move(survey->rules, &survey->tableau, intent);
}

// Whether it reached the perch that it was meant for. Wherever she lands, that is a way.
static bool try_move(Survey *survey, int32_t from, Moment moment, Move move)
{
    const Chart *chart = survey->chart;
    const Tableau *tableau = &survey->tableau;
    stand_at(survey, &chart->spots[from], moment);
    Fixed too_low = chart->platforms[move.platform].sweep.bottom + (moment.windy ? 8 * TILE : TILE);
    Pilot pilot = {.move = move};
    int32_t to = NO_SPOT;
    while (to == NO_SPOT) {
        step(survey, &pilot);
        const Body *body = &tableau->tansy.body;
        if (pilot.ticks > LONGEST_MOVE_TICKS || tableau->tansy.state != TANSY_ON_STAGE ||
            (body->at.y > too_low && body->speed.y > 0))
            return false;
        to = pilot_arrival(&pilot, chart, survey->rules, tableau);
    }
    // Time in the air counts for more, so that she walks to the brink and takes the short leap.
    add_way(survey,
            (Way){from, to, pilot.ticks + (pilot.flown ? LEAP_COST + pilot.ticks / 2 : 1), NO_THING, move});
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

static void try_gaits(Survey *survey, int32_t from, Moment moment, int32_t platform, Fixed aside)
{
    const Chart *chart = survey->chart;
    const Spot *spot = &chart->spots[from];
    const Platform *own = &chart->platforms[spot->platform];
    stand_at(survey, spot, moment);
    Body body = survey->tableau.tansy.body;
    Move move = move_toward(chart, survey->rules, &survey->tableau, GAIT_WALK, platform, body.at.x + aside);
    Point goal = chart_point(chart, survey->rules, &survey->tableau, platform, move.place);
    if (!moment.windy && !move_in_range(survey->rules, body.at, (Box){goal.x, goal.y, goal.x, goal.y}))
        return;

    if (!in_sight(survey->rules->level, body.at, goal))
        return;

    bool at_end = spot->place == (goal.x < body.at.x ? 0 : own->places - 1);
    bool below = goal.y > body.at.y - TILE / 4;
    bool overhead = !below && abs_i32(goal.x - body.at.x) < 5 * TILE;
    bool thin = body_can_drop(survey->rules, &body);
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
        if (worth_trying[move.gait] && try_move(survey, from, moment, move))
            return;
}

static Machines machines_between(const Survey *survey, Point at, Box platform)
{
    const Level *level = survey->rules->level;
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

// Under or over a perch, what bars one side may leave the other open.
static void try_both_sides(Survey *survey, int32_t from, Moment moment, int32_t index)
{
    const Spot *spot = &survey->chart->spots[from];
    stand_at(survey, spot, moment);
    Fixed left = chart_point(survey->chart, survey->rules, &survey->tableau, index, 0).x;
    Fixed right = left + (survey->chart->platforms[index].places - 1) * TILE;
    try_gaits(survey, from, moment, index, 2 * TILE);
    if (spot->at.x > left && spot->at.x < right + 2 * TILE)
        try_gaits(survey, from, moment, index, -2 * TILE);
}

static void try_platform(Survey *survey, int32_t from, int32_t index)
{
    const Level *level = survey->rules->level;
    const Chart *chart = survey->chart;
    const Spot *spot = &chart->spots[from];
    const Platform *own = &chart->platforms[spot->platform];
    const Platform *platform = &chart->platforms[index];
    Fixed own_left = spot->at.x - spot->place * TILE;
    Fixed brink = clamp_i32(clamp_i32(spot->at.x, platform->sweep.left, platform->sweep.right), own_left,
                            own_left + (own->places - 1) * TILE);
    if (platform->room != own->room || abs_i32(brink - spot->at.x) > RUN_UP ||
        !box_contains(box_grown(platform->sweep, FURTHEST, FURTHEST), spot->at))
        return;
    Machines machines = machines_between(survey, spot->at, platform->sweep);
    if (!machines.windy && !move_in_range(survey->rules, spot->at, platform->sweep))
        return;

    Moment moment = {.tick = tick_at_stop(survey, own, spot->stop), .windy = machines.windy};
    if (own->mover != platform->mover && drive_of(level, platform) == DRIVE_FERRY) {
        // The ferry waits wherever she left it.
        moment.ferry = platform;
        for (; moment.ferry_stop < platform->stops; moment.ferry_stop += 2)
            try_both_sides(survey, from, moment, index);
        return;
    }
    // A clock deck under her fixes the moment, up to its period; otherwise she may wait for any.
    int32_t own_period = clock_period(level, own);
    int32_t period = clock_period(level, platform) ? clock_period(level, platform) : machines.period_ticks;
    int32_t moments = period == 0 || (own_period && own_period % period == 0) ? 1 : MOMENTS;
    for (int32_t tried = 0; tried < moments; tried++) {
        try_both_sides(survey, from, moment, index);
        moment.tick += own_period ? own_period : period / MOMENTS;
    }
}

static void add_walks(Survey *survey, int32_t from)
{
    const Spot *spot = &survey->chart->spots[from];
    const TansyTuning *tansy = &survey->rules->tuning->tansy;
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t place = spot->place + side;
        if (place < 0 || place >= survey->chart->platforms[spot->platform].places)
            continue;
        Fixed speed = spot->low || spot[side].low ? tansy->crawl_speed : tansy->run_speed;
        add_way(survey, (Way){from, from + side, TILE / speed, NO_THING, {GAIT_WALK, spot->platform, place}});
    }
}

// Standing still, until a deck has carried her on or a trapdoor has let her down.
static void add_ride(Survey *survey, int32_t from)
{
    const Chart *chart = survey->chart;
    const Level *level = survey->rules->level;
    const Spot *spot = &chart->spots[from];
    const Platform *platform = &chart->platforms[spot->platform];
    Pilot pilot = {.move = move_wait(chart, from)};
    if (platform->crest || (platform->mover == NO_THING && level->things[spot->trapdoor].period_ticks == 0))
        return;
    stand_at(survey, spot, (Moment){.tick = tick_at_stop(survey, platform, spot->stop)});
    int32_t to = from;
    while ((to == from || to == NO_SPOT) && pilot.ticks < LONGEST_MOVE_TICKS &&
           survey->tableau.tansy.state == TANSY_ON_STAGE) {
        step(survey, &pilot);
        to = chart_footing(chart, survey->rules, &survey->tableau, &survey->tableau.tansy.body);
    }
    add_way(survey, (Way){from, to, pilot.ticks, NO_THING, pilot.move});
}

static int32_t spot_of_door(Survey *survey, int32_t door)
{
    stand_at(survey, &survey->chart->spots[0], (Moment){.tick = 1});
    Point feet = box_feet(survey->rules->level->things[door].box);
    return chart_spot_under(survey->chart, survey->rules, &survey->tableau, feet);
}

static void add_doors(Survey *survey, int32_t from)
{
    const Spot *spot = &survey->chart->spots[from];
    ThingList near = level_things_close(survey->rules->level, spot->at);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t index = near.things[i];
        const Thing *door = &survey->rules->level->things[index];
        if (door->kind == THING_DOOR && door->link != NO_THING &&
            thing_billed(survey->rules, &survey->tableau, index) && spot_of_door(survey, index) == from)
            add_way(survey, (Way){from,
                                  spot_of_door(survey, door->link),
                                  DOOR_COST,
                                  index,
                                  {GAIT_DOOR, spot->platform, spot->place}});
    }
}

static bool list_arrivals(Chart *chart)
{
    chart->arrivals = calloc((size_t)chart->way_count + 1, sizeof *chart->arrivals);
    if (!chart->arrivals)
        return false;
    for (int32_t way = 0; way < chart->way_count; way++)
        chart->spots[chart->ways[way].to].arrival_count++;
    int32_t listed = 0;
    for (int32_t spot = 0; spot < chart->spot_count; spot++)
        chart->spots[spot].first_arrival = listed += chart->spots[spot].arrival_count;
    for (int32_t way = 0; way < chart->way_count; way++)
        chart->arrivals[--chart->spots[chart->ways[way].to].first_arrival] = way;
    return true;
}

Chart *survey_stage(const Rules *rules, const Tableau *tableau)
{
    Survey survey = {.rules = rules, .tableau.run.second_house = tableau->run.second_house, .way_cap = 1024};
    Chart *chart = survey.chart = chart_create(rules, &survey.tableau);
    if (!chart)
        return NULL;
    chart->ways = calloc((size_t)survey.way_cap, sizeof *chart->ways);
    for (int32_t from = 0; chart->ways && from < chart->spot_count; from++) {
        Spot *spot = &chart->spots[from];
        spot->first_way = chart->way_count;
        if (spot->walled)
            continue;
        add_walks(&survey, from);
        add_ride(&survey, from);
        add_doors(&survey, from);
        for (int32_t platform = 0; platform < chart->platform_count && !spot->low; platform++)
            if (platform != spot->platform)
                try_platform(&survey, from, platform);
        spot->way_count = chart->way_count - spot->first_way;
    }
    if (!chart->ways || survey.out_of_memory || !list_arrivals(chart)) {
        chart_destroy(chart);
        return NULL;
    }
    return chart;
}
