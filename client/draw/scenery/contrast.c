#include "draw/scenery/contrast.h"

#define CLOTH RGB(0x1B2238)
#define FLOOR_LINE COLOUR_WHITE

enum { LINE_DEPTH = 4, DASH = 12 };

void contrast_draw_cloth(const StageView *sight)
{
    shape_rect(sight->canvas, sight->camera, CLOTH);
}

// What she can drop through is dashed.
static void draw_line(const StageView *sight, Rect line, bool dashed)
{
    shape_rect(sight->canvas, rect_grown(line, 0, 2), COLOUR_INK);
    float pitch = dashed ? TILE_PIXELS / 2.0F : line.width;
    for (int dash = 0; pitch * (float)dash < line.width; dash++)
        shape_rect(sight->canvas,
                   (Rect){line.x + pitch * (float)dash, line.y, dashed ? DASH : line.width, line.height},
                   FLOOR_LINE);
}

// A veil passes for solid ground here too, or it would give its secret away.
static bool looks_solid(const StageView *sight, int32_t column, int32_t row, bool veils_open)
{
    Tile tile = level_tile(sight->level, column, row);
    return tile_blocks(tile) || (tile == TILE_VEIL && !veils_open);
}

static void draw_tile(const StageView *sight, int32_t column, int32_t row, bool veils_open)
{
    Rect top = {tile_edge(column), tile_edge(row) - 1, TILE_PIXELS, LINE_DEPTH};
    if (looks_solid(sight, column, row - 1, veils_open))
        return;
    if (looks_solid(sight, column, row, veils_open))
        draw_line(sight, top, false);
    else if (level_tile(sight->level, column, row) == TILE_BOARD)
        draw_line(sight, top, true);
}

void contrast_draw_floors(const StageView *sight, bool veils_open)
{
    Rect view = sight->camera;
    for (int32_t row = tile_at(view.y); row <= tile_at(view.y + view.height); row++)
        for (int32_t column = tile_at(view.x); column <= tile_at(view.x + view.width); column++)
            draw_tile(sight, column, row, veils_open);
    Vec middle = rect_centre(view);
    ThingList near = level_things_around(sight->level, (Point){PX(middle.x), PX(middle.y)});
    for (int32_t i = 0; i < near.count; i++) {
        const Frame *frame = sight->frame;
        if (sight->level->things[near.things[i]].kind != THING_DECK ||
            !thing_enabled(&frame->rules, &frame->tableau, near.things[i]))
            continue;
        Rect deck = rect_of_box(frame_thing_box(frame, near.things[i]));
        draw_line(sight, (Rect){deck.x, deck.y - 1, deck.width, LINE_DEPTH}, false);
    }
}
