#include "draw/scenery/high_contrast.h"

#define BACKDROP RGB(0x1B2238)
#define FLOOR_LINE COLOUR_WHITE

enum { LINE_DEPTH = 4, DASH = 12 };

void high_contrast_draw_backdrop(const StageView *view)
{
    shape_rect(view->canvas, view->camera, BACKDROP);
}

// A one-way platform is dashed.
static void draw_line(const StageView *view, Rect line, bool dashed)
{
    shape_rect(view->canvas, rect_grown(line, 0, 2), COLOUR_INK);
    float pitch = dashed ? TILE_PIXELS / 2.0F : line.width;
    for (int dash = 0; pitch * (float)dash < line.width; dash++)
        shape_rect(view->canvas,
                   (Rect){line.x + pitch * (float)dash, line.y, dashed ? DASH : line.width, line.height},
                   FLOOR_LINE);
}

// A veil must look solid here too, or it would reveal its secret area.
static bool looks_solid(const StageView *view, int32_t column, int32_t row, bool veils_open)
{
    Tile tile = level_tile(view->level, column, row);
    return tile_blocks(tile) || (tile == TILE_VEIL && !veils_open);
}

static void draw_tile(const StageView *view, int32_t column, int32_t row, bool veils_open)
{
    Rect top = {tile_edge(column), tile_edge(row) - 1, TILE_PIXELS, LINE_DEPTH};
    if (looks_solid(view, column, row - 1, veils_open))
        return;
    if (looks_solid(view, column, row, veils_open))
        draw_line(view, top, false);
    else if (level_tile(view->level, column, row) == TILE_BOARD)
        draw_line(view, top, true);
}

void high_contrast_draw_floors(const StageView *view, bool veils_open)
{
    Rect camera = view->camera;
    for (int32_t row = tile_at(camera.y); row <= tile_at(camera.y + camera.height); row++)
        for (int32_t column = tile_at(camera.x); column <= tile_at(camera.x + camera.width); column++)
            draw_tile(view, column, row, veils_open);
    ThingList near = stage_view_things_near(view);
    for (int32_t i = 0; i < near.count; i++) {
        ObjectView object;
        MachineFloor floor = machine_at(view->level, near.things[i])->floor;
        if ((floor != FLOOR_PLATFORM && floor != FLOOR_PAPER) ||
            !machine_supports(&view->frame->rules, &view->frame->tableau, near.things[i], false) ||
            !stage_view_find_object(view, near.things[i], &object))
            continue;
        Rect deck = object.box;
        draw_line(view, (Rect){deck.x, deck.y - 1, deck.width, LINE_DEPTH}, false);
    }
}
