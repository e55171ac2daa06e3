// Spatial grids of the things, so that a tick costs the same however long the stage is.
#include "data/level.h"

#include "base/translation.h"

#include <stdlib.h>

enum { ENTRY_LIMIT = 16 << 20 };

typedef struct {
    Fixed cell_size, margin;
    ThingKindSet kinds;
} GridPlan;

static const GridPlan CLOSE = {PX(160), CLOSE_RADIUS, ~(1U << THING_PUPPET)};
static const GridPlan AROUND = {PX(320), AROUND_RADIUS, ~0U};

static inline Box cells_of(const ThingGrid *grid, Box box)
{
    return (Box){clamp_i32(floor_div(box.left, grid->cell_size), 0, grid->columns - 1),
                 clamp_i32(floor_div(box.top, grid->cell_size), 0, grid->rows - 1),
                 clamp_i32(floor_div(box.right, grid->cell_size), 0, grid->columns - 1),
                 clamp_i32(floor_div(box.bottom, grid->cell_size), 0, grid->rows - 1)};
}

// Runs twice: to count each cell's things, and then, once `grid->things` exists, to fill each from its end.
static bool visit_cells(const Level *level, GridPlan plan, ThingGrid *grid)
{
    int32_t entries = 0;
    for (int32_t index = level->thing_count - 1; index >= 0 && entries <= ENTRY_LIMIT; index--) {
        const Thing *thing = &level->things[index];
        if (!(plan.kinds >> thing->kind & 1U))
            continue;
        Box cells = cells_of(grid, box_grown(thing->sweep, plan.margin, plan.margin));
        for (int32_t row = cells.top; row <= cells.bottom; row++)
            for (int32_t column = cells.left; column <= cells.right; column++, entries++) {
                int32_t *start = &grid->starts[row * grid->columns + column];
                if (grid->things)
                    grid->things[--*start] = index;
                else
                    ++*start;
            }
    }
    return entries <= ENTRY_LIMIT;
}

static ThingGrid empty_grid(const Level *level, GridPlan plan)
{
    return (ThingGrid){.cell_size = plan.cell_size,
                       .columns = level->width * TILE / plan.cell_size + 1,
                       .rows = level->height * TILE / plan.cell_size + 1};
}

static int64_t count_entries(const Level *level, GridPlan plan)
{
    ThingGrid grid = empty_grid(level, plan);
    int64_t entries = 0;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        Box cells = cells_of(&grid, box_grown(thing->sweep, plan.margin, plan.margin));
        if (plan.kinds >> thing->kind & 1U)
            entries += (int64_t)(cells.right - cells.left + 1) * (cells.bottom - cells.top + 1);
    }
    return entries;
}

static bool build_grid(const Level *level, GridPlan plan, ThingGrid *grid, Error *error)
{
    *grid = empty_grid(level, plan);
    int32_t cells = grid->columns * grid->rows;
    grid->starts = calloc((size_t)cells + 1, sizeof *grid->starts);
    if (!grid->starts)
        return error_set(error, TR("out of memory"));
    if (!visit_cells(level, plan, grid))
        return error_set(error, TR("too many of its objects are very large or travel very far"));
    for (int32_t cell = 1; cell <= cells; cell++)
        grid->starts[cell] += grid->starts[cell - 1];
    grid->things = calloc((size_t)grid->starts[cells] + 1, sizeof *grid->things);
    return grid->things ? visit_cells(level, plan, grid) : error_set(error, TR("out of memory"));
}

// The grid of floors holds fewer things than that of close ones, with a smaller margin.
int64_t level_grid_entries(const Level *level)
{
    int64_t close = count_entries(level, CLOSE);
    int64_t around = count_entries(level, AROUND);
    return close > around ? close : around;
}

bool level_index_things(Level *level, ThingKindSet floor_kinds, Error *error)
{
    GridPlan floors = {PX(160), FLOOR_RADIUS, floor_kinds};
    return build_grid(level, floors, &level->floors, error) &&
           build_grid(level, CLOSE, &level->close, error) && build_grid(level, AROUND, &level->around, error);
}

static ThingList things_at(const ThingGrid *grid, Point point)
{
    Box cell = cells_of(grid, (Box){point.x, point.y, point.x, point.y});
    const int32_t *start = &grid->starts[cell.top * grid->columns + cell.left];
    return (ThingList){grid->things + start[0], start[1] - start[0]};
}

ThingList level_floors_near(const Level *level, Point point)
{
    return things_at(&level->floors, point);
}

ThingList level_things_close(const Level *level, Point point)
{
    return things_at(&level->close, point);
}

ThingList level_things_around(const Level *level, Point point)
{
    return things_at(&level->around, point);
}

int32_t level_room_at(const Level *level, Point point)
{
    for (int32_t room = 0; room < level->room_count; room++)
        if (box_contains(level->rooms[room].box, point))
            return room;
    return NO_ROOM;
}
