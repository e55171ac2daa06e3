#include "bot/chart/chart.h"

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

static int32_t stop_now(const Level *level, const Tableau *tableau, const Platform *platform)
{
    if (platform->mover == NO_THING)
        return 0;
    const Thing *deck = &level->things[platform->mover];
    if (deck->drive == DRIVE_CLOCK)
        return tableau->tick % deck->period_ticks * platform->stops / deck->period_ticks;
    int32_t halves =
        scale_i32(tableau->gears[deck->gear].progress, 2 * (platform->stops - 1), deck_full_progress(deck));
    return (halves + 1) / 2;
}

void chart_set_machinery(const Rules *rules, Tableau *tableau, const Platform *platform, int32_t stop)
{
    if (platform->mover == NO_THING)
        return;
    const Thing *deck = &rules->level->things[platform->mover];
    if (deck->drive == DRIVE_CLOCK) {
        tableau->tick = deck->period_ticks + (2 * stop + 1) * deck->period_ticks / (2 * platform->stops);
        return;
    }
    tableau->gears[deck->gear].progress = scale_i32(deck_full_progress(deck), stop, platform->stops - 1);
}

// The platforms are found twice: once to count them, and again when `platforms` has been allocated.
static void add_platform(Chart *chart, const Level *level, Platform platform)
{
    platform.mover = mover_of(level, platform.thing);
    platform.stops = stops_of(level, platform.mover);
    platform.first_spot = chart->spot_count;
    platform.room = max_i32(level_room_at(level, (Point){platform.first.x, platform.first.y - 1}), 0);
    if (chart->platforms) {
        chart->platforms[chart->platform_count] = platform;
        if (platform.thing != NO_THING)
            chart->thing_platform[platform.thing] = chart->platform_count;
    }
    chart->platform_count++;
    chart->spot_count += platform.places * platform.stops;
}

static int32_t trapdoor_at(const Rules *rules, const Tableau *tableau, Point feet)
{
    ThingList near = level_floors_near(rules->level, feet);
    for (int32_t i = 0; i < near.count; i++) {
        const Thing *trapdoor = &rules->level->things[near.things[i]];
        if (trapdoor->kind == THING_TRAPDOOR && !trapdoor->always && trapdoor->carrier == NO_THING &&
            thing_billed(rules, tableau, near.things[i]) && feet.x >= trapdoor->box.left &&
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
    return tile_bears(level_tile(rules->level, column, row)) || trapdoor_at(rules, tableau, feet) != NO_THING;
}

static void find_floors(Chart *chart, const Rules *rules, const Tableau *tableau)
{
    for (int32_t row = 1; row < chart->height; row++)
        for (int32_t column = 0; column < chart->width; column++) {
            Platform platform = {.first = tile_top(column, row)};
            for (; can_stand(rules, tableau, column, row); column++)
                platform.places++;
            platform.sweep = (Box){platform.first.x, platform.first.y, column * TILE, platform.first.y};
            if (platform.places > 0)
                add_platform(chart, rules->level, platform);
        }
}

static void find_machines(Chart *chart, const Rules *rules, const Tableau *tableau)
{
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        Platform platform = {.thing = index, .sweep = thing->sweep, .places = 1};
        Fixed middle = box_centre(thing->box).x;
        if (!thing_billed(rules, tableau, index))
            continue;
        if (thing->kind == THING_DECK) {
            platform.places = max_i32(1, (thing->box.right - thing->box.left) / TILE);
            platform.first = (Point){middle - (platform.places - 1) * TILE / 2, thing->box.top};
            add_platform(chart, rules->level, platform);
        } else if (thing->kind == THING_WIND && thing->travel.y < 0 &&
                   (thing->always || thing->period_ticks)) {
            platform.crest = true;
            platform.first = (Point){middle, thing->box.top + CREST_DEPTH + rules->tuning->tansy.height / 2};
            add_platform(chart, rules->level, platform);
        }
    }
}

static void lay_spots(Chart *chart, const Rules *rules, const Tableau *blank, int32_t index)
{
    const Platform *platform = &chart->platforms[index];
    const TansyTuning *tansy = &rules->tuning->tansy;
    Tableau tableau = *blank;
    for (int32_t stop = 0; stop < platform->stops; stop++) {
        chart_set_machinery(rules, &tableau, platform, stop);
        for (int32_t place = 0; place < platform->places; place++) {
            int32_t spot = platform->first_spot + stop * platform->places + place;
            Point at = chart_point(chart, rules, &tableau, index, place);
            chart->spots[spot] = (Spot){
                .platform = index,
                .place = place,
                .stop = stop,
                .at = at,
                .trapdoor = platform->thing == NO_THING ? trapdoor_at(rules, &tableau, at) : NO_THING,
                .low = level_blocks(rules->level, box_standing(at, tansy->width, tansy->height)),
                .walled = level_blocks(rules->level, box_standing(at, tansy->width, tansy->duck_height)),
            };
            if (platform->thing == NO_THING)
                chart->tile_spots[tile_of(at.y) * chart->width + tile_of(at.x)] = spot;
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

Chart *chart_create(const Rules *rules, const Tableau *tableau)
{
    Chart *chart = calloc(1, sizeof *chart);
    if (!chart)
        return NULL;
    chart->width = rules->level->width;
    chart->height = rules->level->height;
    find_floors(chart, rules, tableau);
    find_machines(chart, rules, tableau);

    chart->platforms = calloc((size_t)chart->platform_count + 1, sizeof *chart->platforms);
    chart->spots = calloc((size_t)chart->spot_count + 1, sizeof *chart->spots);
    chart->tile_spots = blank_indices(chart->width * chart->height);
    chart->thing_platform = blank_indices(rules->level->thing_count);
    if (!chart->platforms || !chart->spots || !chart->tile_spots || !chart->thing_platform) {
        chart_destroy(chart);
        return NULL;
    }
    chart->platform_count = chart->spot_count = 0;
    find_floors(chart, rules, tableau);
    find_machines(chart, rules, tableau);
    for (int32_t platform = 0; platform < chart->platform_count; platform++)
        lay_spots(chart, rules, tableau, platform);
    return chart;
}

void chart_destroy(Chart *chart)
{
    if (!chart)
        return;
    free(chart->platforms);
    free(chart->spots);
    free(chart->ways);
    free(chart->arrivals);
    free(chart->tile_spots);
    free(chart->thing_platform);
    free(chart);
}

Point chart_point(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t platform,
                  int32_t place)
{
    const Platform *found = &chart->platforms[platform];
    Point offset = found->mover == NO_THING ? (Point){0} : thing_offset(rules, tableau, found->thing);
    return (Point){found->first.x + place * TILE + offset.x, found->first.y + offset.y};
}

int32_t chart_spot(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t platform,
                   int32_t place)
{
    const Platform *found = &chart->platforms[platform];
    return found->first_spot + stop_now(rules->level, tableau, found) * found->places + place;
}

int32_t chart_place_at(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t platform,
                       Fixed x)
{
    Fixed along = x - chart_point(chart, rules, tableau, platform, 0).x;
    return clamp_i32(tile_of(along + TILE / 2), 0, chart->platforms[platform].places - 1);
}

static int32_t tile_spot(const Chart *chart, Fixed x, int32_t row)
{
    int32_t column = tile_of(x);
    if (column < 0 || column >= chart->width || row < 0 || row >= chart->height)
        return NO_SPOT;
    return chart->tile_spots[row * chart->width + column];
}

int32_t chart_footing(const Chart *chart, const Rules *rules, const Tableau *tableau, const Body *body)
{
    if (body->footing == FOOTING_AIR)
        return NO_SPOT;
    int32_t platform = chart->thing_platform[body->deck];
    if (body->footing == FOOTING_DECK && platform != NO_PLATFORM)
        return chart_spot(chart, rules, tableau, platform,
                          chart_place_at(chart, rules, tableau, platform, body->at.x));
    // She may be standing by her heels, with her middle over the edge.
    static const Fixed heels[] = {0, -TILE / 2, TILE / 2};
    int32_t spot = NO_SPOT;
    for (int i = 0; i < COUNT_OF(heels) && spot == NO_SPOT; i++)
        spot = tile_spot(chart, body->at.x + heels[i], tile_of(body->at.y + TILE / 2));
    return spot;
}

int32_t chart_spot_under(const Chart *chart, const Rules *rules, const Tableau *tableau, Point point)
{
    int32_t spot = NO_SPOT;
    int32_t row = tile_of(point.y + TILE - 1);
    for (; row < chart->height && spot == NO_SPOT; row++)
        spot = tile_spot(chart, point.x, row);
    Fixed floor = spot == NO_SPOT ? INT32_MAX : chart->spots[spot].at.y;
    ThingList near = level_things_close(rules->level, point);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t platform = chart->thing_platform[near.things[i]];
        if (platform == NO_PLATFORM || chart->platforms[platform].crest)
            continue;
        Box deck = thing_box(rules, tableau, near.things[i]);
        if (point.x >= deck.left && point.x < deck.right && deck.top >= point.y && deck.top < floor) {
            floor = deck.top;
            spot = chart_spot(chart, rules, tableau, platform,
                              chart_place_at(chart, rules, tableau, platform, point.x));
        }
    }
    return spot;
}
