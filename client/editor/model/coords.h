// Integer points and rectangles on the map, in pixels or in cells (tiles). y grows downward.
#pragma once

#include "data/level.h"

typedef struct {
    int32_t x, y;
} Coord;

typedef struct {
    int32_t x, y, width, height;
} Area;

static inline bool coord_equals(Coord a, Coord b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Coord coord_plus(Coord a, Coord b)
{
    return (Coord){a.x + b.x, a.y + b.y};
}

static inline Coord coord_minus(Coord a, Coord b)
{
    return (Coord){a.x - b.x, a.y - b.y};
}

// The larger of its two components, without its sign.
static inline int32_t coord_max_abs(Coord coord)
{
    return max_i32(abs_i32(coord.x), abs_i32(coord.y));
}

static inline Coord cell_of(Coord pixel)
{
    return (Coord){floor_div(pixel.x, TILE_PIXELS), floor_div(pixel.y, TILE_PIXELS)};
}

static inline Coord cell_corner(Coord cell)
{
    return (Coord){cell.x * TILE_PIXELS, cell.y * TILE_PIXELS};
}

static inline Coord cell_centre(Coord cell)
{
    return coord_plus(cell_corner(cell), (Coord){TILE_PIXELS / 2, TILE_PIXELS / 2});
}

// To the nearest multiple of `step`.
static inline int32_t snap_to(int32_t value, int32_t step)
{
    return floor_div(value + step / 2, step) * step;
}

static inline bool area_contains(Area area, Coord point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

static inline Area area_grown(Area area, int32_t by)
{
    return (Area){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

static inline Area area_moved(Area area, Coord by)
{
    return (Area){area.x + by.x, area.y + by.y, area.width, area.height};
}

static inline Coord area_centre(Area area)
{
    return (Coord){area.x + area.width / 2, area.y + area.height / 2};
}

// The middle of the bottom edge.
static inline Coord area_feet(Area area)
{
    return (Coord){area.x + area.width / 2, area.y + area.height};
}

// The cells from one to the other, both included.
static inline Area cells_between(Coord a, Coord b)
{
    return (Area){min_i32(a.x, b.x), min_i32(a.y, b.y), abs_i32(a.x - b.x) + 1, abs_i32(a.y - b.y) + 1};
}

static inline Area cells_in_pixels(Area cells)
{
    return (Area){cells.x * TILE_PIXELS, cells.y * TILE_PIXELS, cells.width * TILE_PIXELS,
                  cells.height * TILE_PIXELS};
}
