#include "bot/chart.h"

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

static int32_t stop_now(const Level *level, const Tableau *tableau, const Perch *perch)
{
    if (perch->mover == NO_THING)
        return 0;
    const Thing *deck = &level->things[perch->mover];
    if (deck->drive == DRIVE_CLOCK)
        return tableau->tick % deck->period_ticks * perch->stops / deck->period_ticks;
    int32_t halves =
        scale_i32(tableau->gears[deck->gear].progress, 2 * (perch->stops - 1), deck_full_progress(deck));
    return (halves + 1) / 2;
}

void chart_wind_to(const Rules *rules, Tableau *tableau, const Perch *perch, int32_t stop)
{
    if (perch->mover == NO_THING)
        return;
    const Thing *deck = &rules->level->things[perch->mover];
    if (deck->drive == DRIVE_CLOCK) {
        tableau->tick = deck->period_ticks + (2 * stop + 1) * deck->period_ticks / (2 * perch->stops);
        return;
    }
    tableau->gears[deck->gear].progress = scale_i32(deck_full_progress(deck), stop, perch->stops - 1);
}

static int32_t room_at(const Level *level, Point point)
{
    for (int32_t room = 0; room < level->room_count; room++)
        if (box_contains(level->rooms[room].box, point))
            return room;
    return 0;
}

// Counts only, while the chart has no room for perches.
static void add_perch(Chart *chart, const Level *level, Perch perch)
{
    perch.mover = mover_of(level, perch.thing);
    perch.stops = stops_of(level, perch.mover);
    perch.first_spot = chart->spot_count;
    perch.room = room_at(level, (Point){perch.first.x, perch.first.y - 1});
    if (chart->perches) {
        chart->perches[chart->perch_count] = perch;
        if (perch.thing != NO_THING)
            chart->thing_perch[perch.thing] = chart->perch_count;
    }
    chart->perch_count++;
    chart->spot_count += perch.places * perch.stops;
}

static int32_t lid_at(const Rules *rules, const Tableau *tableau, Point feet)
{
    ThingList near = level_floors_near(rules->level, feet);
    for (int32_t i = 0; i < near.count; i++) {
        const Thing *lid = &rules->level->things[near.things[i]];
        if (lid->kind == THING_TRAPDOOR && !lid->always && lid->carrier == NO_THING &&
            thing_billed(rules, tableau, near.things[i]) && feet.x >= lid->box.left &&
            feet.x <= lid->box.right && tile_of(lid->box.top + TILE / 2) == tile_of(feet.y))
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
    return tile_bears(level_tile(rules->level, column, row)) || lid_at(rules, tableau, feet) != NO_THING;
}

static void find_floors(Chart *chart, const Rules *rules, const Tableau *tableau)
{
    for (int32_t row = 1; row < chart->height; row++)
        for (int32_t column = 0; column < chart->width; column++) {
            Perch perch = {.first = tile_top(column, row)};
            for (; can_stand(rules, tableau, column, row); column++)
                perch.places++;
            perch.sweep = (Box){perch.first.x, perch.first.y, column * TILE, perch.first.y};
            if (perch.places > 0)
                add_perch(chart, rules->level, perch);
        }
}

static void find_machines(Chart *chart, const Rules *rules, const Tableau *tableau)
{
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        Perch perch = {.thing = index, .sweep = thing->sweep, .places = 1};
        Fixed middle = box_centre(thing->box).x;
        if (!thing_billed(rules, tableau, index))
            continue;
        if (thing->kind == THING_DECK) {
            perch.places = max_i32(1, (thing->box.right - thing->box.left) / TILE);
            perch.first = (Point){middle - (perch.places - 1) * TILE / 2, thing->box.top};
            add_perch(chart, rules->level, perch);
        } else if (thing->kind == THING_WIND && thing->travel.y < 0 &&
                   (thing->always || thing->period_ticks)) {
            perch.crest = true;
            perch.first = (Point){middle, thing->box.top + CREST_DEPTH + rules->tuning->tansy.height / 2};
            add_perch(chart, rules->level, perch);
        }
    }
}

static void lay_spots(Chart *chart, const Rules *rules, const Tableau *blank, int32_t index)
{
    const Perch *perch = &chart->perches[index];
    const TansyTuning *tansy = &rules->tuning->tansy;
    Tableau tableau = *blank;
    for (int32_t stop = 0; stop < perch->stops; stop++) {
        chart_wind_to(rules, &tableau, perch, stop);
        for (int32_t place = 0; place < perch->places; place++) {
            int32_t spot = perch->first_spot + stop * perch->places + place;
            Point at = chart_point(chart, rules, &tableau, index, place);
            chart->spots[spot] = (Spot){
                .perch = index,
                .place = place,
                .stop = stop,
                .at = at,
                .lid = perch->thing == NO_THING ? lid_at(rules, &tableau, at) : NO_THING,
                .low = level_blocks(rules->level, box_standing(at, tansy->width, tansy->height)),
                .walled = level_blocks(rules->level, box_standing(at, tansy->width, tansy->duck_height)),
            };
            if (perch->thing == NO_THING)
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

    chart->perches = calloc((size_t)chart->perch_count + 1, sizeof *chart->perches);
    chart->spots = calloc((size_t)chart->spot_count + 1, sizeof *chart->spots);
    chart->tile_spots = blank_indices(chart->width * chart->height);
    chart->thing_perch = blank_indices(rules->level->thing_count);
    if (!chart->perches || !chart->spots || !chart->tile_spots || !chart->thing_perch) {
        chart_destroy(chart);
        return NULL;
    }
    chart->perch_count = chart->spot_count = 0;
    find_floors(chart, rules, tableau);
    find_machines(chart, rules, tableau);
    for (int32_t perch = 0; perch < chart->perch_count; perch++)
        lay_spots(chart, rules, tableau, perch);
    return chart;
}

void chart_destroy(Chart *chart)
{
    if (!chart)
        return;
    free(chart->perches);
    free(chart->spots);
    free(chart->ways);
    free(chart->arrivals);
    free(chart->tile_spots);
    free(chart->thing_perch);
    free(chart);
}

Point chart_point(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t perch,
                  int32_t place)
{
    const Perch *run = &chart->perches[perch];
    Point offset = run->mover == NO_THING ? (Point){0} : thing_offset(rules, tableau, run->thing);
    return (Point){run->first.x + place * TILE + offset.x, run->first.y + offset.y};
}

int32_t chart_spot(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t perch,
                   int32_t place)
{
    const Perch *run = &chart->perches[perch];
    return run->first_spot + stop_now(rules->level, tableau, run) * run->places + place;
}

int32_t chart_place_at(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t perch, Fixed x)
{
    Fixed along = x - chart_point(chart, rules, tableau, perch, 0).x;
    return clamp_i32(tile_of(along + TILE / 2), 0, chart->perches[perch].places - 1);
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
    int32_t perch = chart->thing_perch[body->deck];
    if (body->footing == FOOTING_DECK && perch != NO_PERCH)
        return chart_spot(chart, rules, tableau, perch,
                          chart_place_at(chart, rules, tableau, perch, body->at.x));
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
        int32_t perch = chart->thing_perch[near.things[i]];
        if (perch == NO_PERCH || chart->perches[perch].crest)
            continue;
        Box deck = thing_box(rules, tableau, near.things[i]);
        if (point.x >= deck.left && point.x < deck.right && deck.top >= point.y && deck.top < floor) {
            floor = deck.top;
            spot = chart_spot(chart, rules, tableau, perch,
                              chart_place_at(chart, rules, tableau, perch, point.x));
        }
    }
    return spot;
}
