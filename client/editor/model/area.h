// Places and rectangles on the map, in whole pixels or in tiles. y grows downward.
#pragma once

#include "data/level.h"

typedef struct {
    int32_t x, y;
} Place;

typedef struct {
    int32_t x, y, width, height;
} Area;

static inline bool place_equals(Place a, Place b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Place place_plus(Place a, Place b)
{
    return (Place){a.x + b.x, a.y + b.y};
}

static inline Place place_minus(Place a, Place b)
{
    return (Place){a.x - b.x, a.y - b.y};
}

static inline Place cell_of(Place pixel)
{
    return (Place){floor_div(pixel.x, TILE_PIXELS), floor_div(pixel.y, TILE_PIXELS)};
}

static inline Place cell_corner(Place cell)
{
    return (Place){cell.x * TILE_PIXELS, cell.y * TILE_PIXELS};
}

static inline Place cell_centre(Place cell)
{
    return place_plus(cell_corner(cell), (Place){TILE_PIXELS / 2, TILE_PIXELS / 2});
}

// To the nearest multiple of `step`.
static inline int32_t snapped(int32_t value, int32_t step)
{
    return floor_div(value + step / 2, step) * step;
}

static inline bool area_holds(Area area, Place place)
{
    return place.x >= area.x && place.x < area.x + area.width && place.y >= area.y &&
           place.y < area.y + area.height;
}

static inline Area area_grown(Area area, int32_t by)
{
    return (Area){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

static inline Area area_moved(Area area, Place by)
{
    return (Area){area.x + by.x, area.y + by.y, area.width, area.height};
}

static inline Place area_centre(Area area)
{
    return (Place){area.x + area.width / 2, area.y + area.height / 2};
}

static inline Place area_feet(Area area)
{
    return (Place){area.x + area.width / 2, area.y + area.height};
}

// The cells from one to the other, both included.
static inline Area cells_between(Place a, Place b)
{
    return (Area){min_i32(a.x, b.x), min_i32(a.y, b.y), abs_i32(a.x - b.x) + 1, abs_i32(a.y - b.y) + 1};
}

static inline Area cells_in_pixels(Area cells)
{
    return (Area){cells.x * TILE_PIXELS, cells.y * TILE_PIXELS, cells.width * TILE_PIXELS,
                  cells.height * TILE_PIXELS};
}
