// The whole stage in one strip, with a frame round the part in view.
#include "editor/view/view.h"

#include "editor/model/pieces.h"

enum { SLICE_COUNT = 270 };

static Vec place_on_strip(const Editor *editor, Vec on_map)
{
    Rect strip = STRIP_MAP;
    return (Vec){
        strip.x + strip.width * clamp_float(on_map.x / (float)(editor->draft->width * TILE_PIXELS), 0, 1),
        strip.y + strip.height * clamp_float(on_map.y / (float)(editor->draft->height * TILE_PIXELS), 0, 1)};
}

static Rect rect_on_strip(const Editor *editor, Rect on_map)
{
    Vec low = place_on_strip(editor, (Vec){on_map.x, on_map.y});
    Vec high = place_on_strip(editor, (Vec){on_map.x + on_map.width, on_map.y + on_map.height});
    return (Rect){low.x, low.y, high.x - low.x, fmaxf(high.y - low.y, 1)};
}

static void draw_ground(const Editor *editor, const Level *sketch)
{
    int32_t stride = 1 + sketch->width / SLICE_COUNT;
    int32_t drop = 1 + sketch->height / SLICE_COUNT;
    for (int32_t x = 0; x < sketch->width; x += stride)
        for (int32_t y = 0; y < sketch->height; y += drop) {
            int32_t top = y;
            Tile tile = level_tile(sketch, x, y);
            while (y + drop < sketch->height && level_tile(sketch, x, y + drop) == tile)
                y += drop;
            Area run = cells_in_pixels((Area){x, top, stride, y + drop - top});
            shape_rect(editor->kit->canvas,
                       rect_on_strip(editor,
                                     (Rect){(float)run.x, (float)run.y, (float)run.width, (float)run.height}),
                       tile == TILE_SOLID ? COLOUR_FADED : tile_colour(tile));
        }
}

static void draw_dot(const Editor *editor, Coord at, float side, Colour colour)
{
    shape_rect(editor->kit->canvas,
               rect_around(place_on_strip(editor, (Vec){(float)at.x, (float)at.y}), side, side), colour);
}

void view_draw_strip(Editor *editor)
{
    Canvas *canvas = editor->kit->canvas;
    const Problems *problems = &editor->parsed.problems;
    shape_rect(canvas, rect_inset(STRIP_MAP, -1), COLOUR_INK);
    shape_rect(canvas, STRIP_MAP, COLOUR_CREAM);
    Rect seen = rect_on_strip(editor, camera_view(editor->camera));
    shape_rect(canvas, seen, COLOUR_GILT);
    if (editor->parsed.sketch)
        draw_ground(editor, editor->parsed.sketch);
    MapObjects pieces = draft_pieces(editor->draft);
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if (piece_is(*piece, THING_PUPPET))
            draw_dot(editor, area_centre(piece->box), 3, COLOUR_PLUM);
        else if (piece_is(*piece, THING_START) || piece_is(*piece, THING_EXIT) ||
                 piece_is(*piece, THING_CHALK_MARK))
            draw_dot(editor, area_centre(piece->box), 5, COLOUR_TEAL);
    for (const Problem *problem = problems->list; problem < problems->list + problems->count; problem++)
        if (problem->placed)
            draw_dot(editor, (Coord){problem->x, problem->y}, 7, COLOUR_WIRE);
    shape_frame(canvas, rect_inset(seen, -1), 2, COLOUR_PLUM);
}
