#include "editor/stage_minimap.h"

enum { MINIMAP_SAMPLES = 270 };

Colour tile_colour(Tile tile)
{
    static const Colour COLOURS[TILE_KIND_COUNT + 1] = {
        [TILE_SOLID] = RGB_INIT(0x8A5232), [TILE_BOARD] = RGB_INIT(0xDD6B55),
        [TILE_CRATE] = RGB_INIT(0xB98A3A), [TILE_DROP] = RGB_INIT(0x2B2233),
        [TILE_VEIL] = RGB_INIT(0xC9A78A),  [TILE_KIND_COUNT] = RGB_INIT(0xA8977F)};
    return COLOURS[tile];
}

static Vec point_on_minimap(const Viewport *viewport, Vec on_map)
{
    Rect minimap = MINIMAP_RECT;
    return (Vec){
        minimap.x +
            minimap.width *
                clamp_float(on_map.x / (float)(viewport->workspace->draft->width * TILE_PIXELS), 0, 1),
        minimap.y +
            minimap.height *
                clamp_float(on_map.y / (float)(viewport->workspace->draft->height * TILE_PIXELS), 0, 1)};
}

static Rect rect_on_minimap(const Viewport *viewport, Rect on_map)
{
    Vec low = point_on_minimap(viewport, (Vec){on_map.x, on_map.y});
    Vec high = point_on_minimap(viewport, (Vec){on_map.x + on_map.width, on_map.y + on_map.height});
    return (Rect){low.x, low.y, high.x - low.x, fmaxf(high.y - low.y, 1)};
}

static void draw_tiles(const Viewport *viewport, const Level *level)
{
    int32_t step_x = 1 + level->width / MINIMAP_SAMPLES;
    int32_t step_y = 1 + level->height / MINIMAP_SAMPLES;
    for (int32_t x = 0; x < level->width; x += step_x)
        for (int32_t y = 0; y < level->height; y += step_y) {
            int32_t top = y;
            Tile tile = level_tile(level, x, y);
            while (y + step_y < level->height && level_tile(level, x, y + step_y) == tile)
                y += step_y;
            Area run = cells_in_pixels((Area){x, top, step_x, y + step_y - top});
            shape_rect(viewport->workspace->ui->canvas,
                       rect_on_minimap(
                           viewport, (Rect){(float)run.x, (float)run.y, (float)run.width, (float)run.height}),
                       tile == TILE_SOLID ? COLOUR_FADED : tile_colour(tile));
        }
}

static void draw_dot(const Viewport *viewport, Coord at, float side, Colour colour)
{
    shape_rect(viewport->workspace->ui->canvas,
               rect_around(point_on_minimap(viewport, (Vec){(float)at.x, (float)at.y}), side, side), colour);
}

void stage_minimap_draw(const Viewport *viewport)
{
    Canvas *canvas = viewport->workspace->ui->canvas;
    const Problems *problems = &viewport->workspace->preview.problems;
    shape_rect(canvas, rect_inset(MINIMAP_RECT, -1), COLOUR_INK);
    shape_rect(canvas, MINIMAP_RECT, COLOUR_CREAM);
    Rect visible = rect_on_minimap(viewport, camera_view(viewport->camera));
    shape_rect(canvas, visible, COLOUR_GILT);
    if (viewport->workspace->preview.level)
        draw_tiles(viewport, viewport->workspace->preview.level);
    MapObjects objects = draft_objects(viewport->workspace->draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++)
        if (object_is(*object, THING_PUPPET))
            draw_dot(viewport, area_centre(object->box), 3, COLOUR_PLUM);
        else if (object_is(*object, THING_SET_PIECE))
            shape_frame(
                canvas,
                rect_on_minimap(viewport, (Rect){(float)object->box.x, (float)object->box.y,
                                                 (float)object->box.width, (float)object->box.height}),
                1, COLOUR_WIRE);
        else if (object_is(*object, THING_START) || object_is(*object, THING_EXIT) ||
                 object_is(*object, THING_CHALK_MARK))
            draw_dot(viewport, area_centre(object->box), 5, COLOUR_TEAL);
    for (const Problem *problem = problems->list; problem < problems->list + problems->count; problem++)
        if (problem->placed)
            draw_dot(viewport, (Coord){problem->x, problem->y}, 7, COLOUR_WIRE);
    shape_frame(canvas, rect_inset(visible, -1), 2, COLOUR_PLUM);
}
