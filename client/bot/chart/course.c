#include "bot/chart/course.h"

#include <stdlib.h>

bool course_create(Course *course, const Chart *chart)
{
    // One block holds all five arrays.
    size_t spots = (size_t)chart->spot_count + 1;
    int32_t *block = calloc(5 * spots, sizeof *block);
    *course = (Course){0};
    if (!block)
        return false;
    *course = (Course){.distances = block,
                       .ways = block + spots,
                       .penalties = block + 2 * spots,
                       .heap = block + 3 * spots,
                       .heap_places = block + 4 * spots};
    course_clear(course, chart);
    return true;
}

void course_destroy(Course *course)
{
    free(course->distances);
    *course = (Course){0};
}

void course_clear(Course *course, const Chart *chart)
{
    course->heap_count = 0;
    for (int32_t spot = 0; spot < chart->spot_count; spot++) {
        course->distances[spot] = COURSE_FAR;
        course->ways[spot] = NO_WAY;
        course->penalties[spot] = 0;
    }
}

static void heap_put(Course *course, int32_t place, int32_t spot)
{
    course->heap[place] = spot;
    course->heap_places[spot] = place;
}

static int32_t heap_distance(const Course *course, int32_t place)
{
    return course->distances[course->heap[place]];
}

static int32_t heap_take(Course *course)
{
    int32_t nearest = course->heap[0];
    int32_t last = course->heap[--course->heap_count];
    int32_t place = 0;
    for (int32_t child = 1; child < course->heap_count; child = 2 * place + 1) {
        if (child + 1 < course->heap_count && heap_distance(course, child + 1) < heap_distance(course, child))
            child++;
        if (heap_distance(course, child) >= course->distances[last])
            break;
        heap_put(course, place, course->heap[child]);
        place = child;
    }
    heap_put(course, place, last);
    return nearest;
}

static void bring_nearer(Course *course, int32_t spot, int32_t distance, int32_t way)
{
    if (distance >= course->distances[spot])
        return;
    int32_t place = course->distances[spot] == COURSE_FAR ? course->heap_count++ : course->heap_places[spot];
    course->distances[spot] = distance;
    course->ways[spot] = way;
    for (; place > 0 && heap_distance(course, (place - 1) / 2) > distance; place = (place - 1) / 2)
        heap_put(course, place, course->heap[(place - 1) / 2]);
    heap_put(course, place, spot);
}

void course_add_goal(Course *course, int32_t spot, int32_t distance)
{
    if (spot != NO_SPOT)
        bring_nearer(course, spot, distance, NO_WAY);
}

static bool can_open(const Rules *rules, const Tableau *tableau, int32_t door)
{
    int32_t needs = rules->level->things[door].item;
    return needs == ITEM_NONE || thing_spent(tableau, door) || run_carries(&tableau->run, needs);
}

// Whether it counts on a ferry going on, or being somewhere else.
static bool moves_ferry(const Chart *chart, const Rules *rules, const Tableau *tableau, const Way *way)
{
    const Spot *to = &chart->spots[way->to];
    if (rules->level->things[chart->platforms[to->platform].mover].drive != DRIVE_FERRY)
        return false;
    int32_t stop = chart->spots[chart_spot(chart, rules, tableau, to->platform, to->place)].stop;
    return way->move.gait == GAIT_WAIT || abs_i32(to->stop - stop) > 1;
}

void course_spread(Course *course, const Chart *chart, const Rules *rules, const Tableau *tableau,
                   int32_t limit)
{
    while (course->heap_count > 0 && heap_distance(course, 0) <= limit) {
        int32_t nearest = heap_take(course);
        const Spot *spot = &chart->spots[nearest];
        for (int32_t i = 0; i < spot->arrival_count; i++) {
            int32_t index = chart->arrivals[spot->first_arrival + i];
            const Way *way = &chart->ways[index];
            if (course->ferry_stalled && moves_ferry(chart, rules, tableau, way))
                continue;
            if (way->door == NO_THING || can_open(rules, tableau, way->door))
                bring_nearer(course, way->from, course->distances[nearest] + way->cost, index);
        }
    }
}
