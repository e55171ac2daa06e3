#include "bot/chart/surveyor.h"

#include "sim/machinery.h"
#include "sim/tansy.h"

#include <stdlib.h>

enum { TRAPDOOR_COST = 4 };

void surveyor_add_way(Surveyor *surveyor, Way way)
{
    Chart *chart = surveyor->chart;
    if (way.to == NO_SPOT || way.to == way.from || chart->spots[way.to].walled)
        return;
    way.cost += chart->spots[way.to].trapdoor != NO_THING ? TRAPDOOR_COST : 0;
    for (int32_t i = chart->way_count - 1; i >= 0 && chart->ways[i].from == way.from; i--)
        if (chart->ways[i].to == way.to) {
            if (way.cost < chart->ways[i].cost)
                chart->ways[i] = way;
            return;
        }
    if (chart->way_count == surveyor->way_cap) {
        Way *more = realloc(chart->ways, 2 * (size_t)surveyor->way_cap * sizeof *more);
        surveyor->out_of_memory |= !more;
        if (!more)
            return;
        chart->ways = more;
        surveyor->way_cap *= 2;
    }
    chart->ways[chart->way_count++] = way;
}

void surveyor_stand_at(Surveyor *surveyor, const Spot *spot, Timing timing)
{
    Tableau *tableau = &surveyor->tableau;
    const Platform *platform = &surveyor->chart->platforms[spot->platform];
    for (int32_t gear = 0; gear < GEAR_CAP; gear++)
        tableau->gears[gear] = (Gear){0};
    if (timing.ferry)
        chart_set_machinery(surveyor->rules, tableau, timing.ferry, timing.ferry_stop);
    chart_set_machinery(surveyor->rules, tableau, platform, spot->stop);
    tableau->tick = timing.tick;
    tableau->room = platform->room;
    Point at = chart_point(surveyor->chart, surveyor->rules, tableau, spot->platform, spot->place);
    Body body = {.at = at, .footing = FOOTING_SOLID};
    if (platform->crest)
        body.footing = FOOTING_AIR;
    else if (platform->thing != NO_THING)
        body = (Body){.at = at, .footing = FOOTING_DECK, .deck = platform->thing};
    else if (level_tile(surveyor->rules->level, tile_of(at.x), tile_of(at.y)) == TILE_BOARD)
        body.footing = FOOTING_BOARD;
    tableau->tansy = (Tansy){.body = body, .facing = 1, .gliding = platform->crest};
}

int32_t surveyor_tick_at_stop(Surveyor *surveyor, const Platform *platform, int32_t stop)
{
    surveyor->tableau.tick = 1;
    chart_set_machinery(surveyor->rules, &surveyor->tableau, platform, stop);
    return surveyor->tableau.tick;
}

void surveyor_step(Surveyor *surveyor, Pilot *pilot)
{
    Intent intent = pilot_steer(pilot, surveyor->chart, surveyor->rules, &surveyor->tableau);
    machinery_step(surveyor->rules, &surveyor->tableau);
    tansy_move(surveyor->rules, &surveyor->tableau, intent);
}
