#include "editor/model/route_order.h"

#include "editor/model/objects.h"

#include <stdlib.h>

// A breadth-first search over the open cells. `steps` is 0 for a cell that has not been reached.
typedef struct {
    Draft *draft;
    int32_t *steps, *queue;
    int32_t head, tail;
} Flood;

// -1 off the map.
static int32_t cell_index(const Draft *draft, Coord cell)
{
    return area_contains(tiles_bounds(draft), cell) ? cell.y * draft->width + cell.x : -1;
}

static void flood_reach(Flood *flood, Coord cell, int32_t steps)
{
    int32_t index = cell_index(flood->draft, cell);
    if (index < 0 || flood->steps[index] != 0 || tile_blocks(tiles_at(flood->draft, cell)))
        return;
    flood->steps[index] = steps;
    flood->queue[flood->tail++] = index;
}

static int32_t flood_steps(const Flood *flood, MapObject object)
{
    int32_t index = cell_index(flood->draft, cell_of(area_centre(object.box)));
    return index < 0 ? 0 : flood->steps[index];
}

// What lies behind a door counts from that door.
static void flood_from_start(Flood *flood)
{
    static const Coord WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Draft *draft = flood->draft;
    flood_reach(flood, cell_of(area_centre(object_first(draft, THING_START).box)), 1);
    while (flood->head < flood->tail) {
        for (; flood->head < flood->tail; flood->head++) {
            int32_t index = flood->queue[flood->head];
            for (int way = 0; way < COUNT_OF(WAYS); way++)
                flood_reach(flood, coord_plus((Coord){index % draft->width, index / draft->width}, WAYS[way]),
                            flood->steps[index] + 1);
        }
        for (int32_t at = 0; at < draft_objects(draft).count; at++) {
            MapObject door = draft_objects(draft).items[at];
            if (!object_is(door, THING_DOOR) || flood_steps(flood, door) == 0)
                continue;
            MapObject beyond = object_linked(draft, door.json, PROPERTY_TO);
            if (beyond.json)
                flood_reach(flood, cell_of(area_centre(beyond.box)), flood_steps(flood, door) + 1);
        }
    }
}

// A set piece or a chalk mark, and where the document lists it.
typedef struct {
    MapObject object;
    size_t index; // in its layer
    int32_t rank, steps;
} Stop;

static int by_steps(const void *first, const void *second)
{
    const Stop *a = first;
    const Stop *b = second;
    return a->steps != b->steps ? (a->steps < b->steps ? -1 : 1) : a->rank - b->rank;
}

// To its open cell nearest the middle of its floor. The search flies, and would reach a high set piece by its
// top, before the chalk mark at its foot.
static int32_t steps_to(const Flood *flood, MapObject object)
{
    int32_t found = INT32_MAX;
    int32_t least = INT32_MAX;
    Coord low = cell_of((Coord){object.box.x, object.box.y});
    Coord high = cell_of((Coord){object.box.x + object.box.width - 1, object.box.y + object.box.height - 1});
    for (int32_t y = max_i32(low.y, 0); y <= min_i32(high.y, flood->draft->height - 1); y++)
        for (int32_t x = max_i32(low.x, 0); x <= min_i32(high.x, flood->draft->width - 1); x++) {
            int32_t steps = flood->steps[cell_index(flood->draft, (Coord){x, y})];
            int32_t away = abs_i32(x - (low.x + high.x) / 2) + high.y - y;
            if (steps != 0 && away < least) {
                least = away;
                found = steps;
            }
        }
    return found;
}

static int32_t list_stops(const Flood *flood, Stop *stops)
{
    Draft *draft = flood->draft;
    MapObjects objects = draft_objects(draft);
    int32_t count = 0;
    size_t index = 0;
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        if (!object_is(*object, THING_SET_PIECE) && !object_is(*object, THING_CHALK_MARK))
            continue;
        if (count == 0 || stops[count - 1].object.layer != object->layer)
            index = 0;
        while (json_array_get(draft->object_layers.items[object->layer].list, index) != object->json)
            index++;
        stops[count] = (Stop){*object, index, count, steps_to(flood, *object)};
        count++;
    }
    return count;
}

// They change places among themselves, so every other object keeps its own.
static void reorder(Draft *draft, const Stop *places, Stop *sorted, int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        sorted[at] = places[at];
    qsort(sorted, (size_t)count, sizeof *sorted, by_steps);
    for (int32_t at = 0; at < count; at++) {
        MapObject object = sorted[at].object;
        int32_t layer = places[at].object.layer;
        if (sorted[at].rank == at)
            continue;
        history_replace(&draft->history, draft->object_layers.items[layer].list, places[at].index,
                        json_incref(object.json));
        object_set_box(draft, draft_read_object(draft, layer, object.json),
                       object.box); // layers have offsets
    }
}

void route_order_sort(Draft *draft)
{
    if (!object_first(draft, THING_SET_PIECE).json || !object_first(draft, THING_START).json)
        return;
    size_t cells = (size_t)draft->width * (size_t)draft->height;
    size_t most = (size_t)draft_objects(draft).count;
    Flood flood = {.draft = draft, .steps = calloc(2 * cells, sizeof *flood.steps)};
    Stop *stops = calloc(2 * most, sizeof *stops);
    if (flood.steps && stops) {
        flood.queue = flood.steps + cells;
        flood_from_start(&flood);
        reorder(draft, stops, stops + most, list_stops(&flood, stops));
    }
    free(flood.steps);
    free(stops);
}
