#include "bot/chart/survey.h"

#include "bot/chart/leaps.h"
#include "sim/machinery.h"

#include <stdlib.h>

enum { DOOR_COST = 60, FIRST_WAY_CAP = 1024 };

static void add_walks(Surveyor *surveyor, int32_t from)
{
    const Spot *spot = &surveyor->chart->spots[from];
    const TansyTuning *tansy = &surveyor->rules->tuning->tansy;
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t place = spot->place + side;
        if (place < 0 || place >= surveyor->chart->platforms[spot->platform].places)
            continue;
        Fixed speed = spot->low || spot[side].low ? tansy->crawl_speed : tansy->run_speed;
        surveyor_add_way(
            surveyor, (Way){from, from + side, TILE / speed, NO_THING, {GAIT_WALK, spot->platform, place}});
    }
}

// Standing still, until a deck has carried her on or a trapdoor has let her down.
static void add_ride(Surveyor *surveyor, int32_t from)
{
    const Chart *chart = surveyor->chart;
    const Level *level = surveyor->rules->level;
    const Spot *spot = &chart->spots[from];
    const Platform *platform = &chart->platforms[spot->platform];
    Pilot pilot = {.move = move_wait(chart, from)};
    if (platform->crest || (platform->mover == NO_THING && level->things[spot->trapdoor].period_ticks == 0))
        return;
    surveyor_stand_at(surveyor, spot,
                      (Timing){.tick = surveyor_tick_at_stop(surveyor, platform, spot->stop)});
    int32_t to = from;
    while ((to == from || to == NO_SPOT) && pilot.ticks < LONGEST_MOVE_TICKS &&
           surveyor->tableau.tansy.state == TANSY_ON_STAGE) {
        surveyor_step(surveyor, &pilot);
        to = chart_footing(chart, surveyor->rules, &surveyor->tableau, &surveyor->tableau.tansy.body);
    }
    surveyor_add_way(surveyor, (Way){from, to, pilot.ticks, NO_THING, pilot.move});
}

static int32_t spot_of_door(Surveyor *surveyor, int32_t door)
{
    surveyor_stand_at(surveyor, &surveyor->chart->spots[0], (Timing){.tick = 1});
    Point feet = box_feet(surveyor->rules->level->things[door].box);
    return chart_spot_under(surveyor->chart, surveyor->rules, &surveyor->tableau, feet);
}

static void add_doors(Surveyor *surveyor, int32_t from)
{
    const Spot *spot = &surveyor->chart->spots[from];
    ThingList near = level_things_close(surveyor->rules->level, spot->at);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t index = near.things[i];
        const Thing *door = &surveyor->rules->level->things[index];
        if (door->kind == THING_DOOR && door->link != NO_THING &&
            thing_billed(surveyor->rules, &surveyor->tableau, index) && spot_of_door(surveyor, index) == from)
            surveyor_add_way(surveyor, (Way){from,
                                             spot_of_door(surveyor, door->link),
                                             DOOR_COST,
                                             index,
                                             {GAIT_DOOR, spot->platform, spot->place}});
    }
}

// A counting sort of the ways, by the spot that each reaches.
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
    Surveyor surveyor = {
        .rules = rules, .tableau.run.second_house = tableau->run.second_house, .way_cap = FIRST_WAY_CAP};
    Chart *chart = surveyor.chart = chart_create(rules, &surveyor.tableau);
    if (!chart)
        return NULL;
    chart->ways = calloc((size_t)surveyor.way_cap, sizeof *chart->ways);
    for (int32_t from = 0; chart->ways && from < chart->spot_count; from++) {
        Spot *spot = &chart->spots[from];
        spot->first_way = chart->way_count;
        if (spot->walled)
            continue;
        add_walks(&surveyor, from);
        add_ride(&surveyor, from);
        add_doors(&surveyor, from);
        for (int32_t platform = 0; platform < chart->platform_count && !spot->low; platform++)
            if (platform != spot->platform)
                leaps_try(&surveyor, from, platform);
        spot->way_count = chart->way_count - spot->first_way;
    }
    if (!chart->ways || surveyor.out_of_memory || !list_arrivals(chart)) {
        chart_destroy(chart);
        return NULL;
    }
    return chart;
}
