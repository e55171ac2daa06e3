// The stage in the bench's window, much as it will look in play, with everyone on their marks.
#include "editor/view/view.h"

#include "editor/model/pieces.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

#define ABSENT_FADE 0.45F

Sprites *view_sprites(Editor *editor)
{
    Sprites **sprites = &editor->sprites[editor->camera.zoom];
    if (!*sprites)
        *sprites = sprites_create(editor->kit->canvas, &editor->palette, 0, camera_scale(editor->camera));
    return *sprites;
}

static bool is_in_a_room(const Level *sketch, Coord cell)
{
    Coord centre = cell_centre(cell);
    return sketch && level_room_at(sketch, (Point){PX(centre.x), PX(centre.y)}) != NO_ROOM;
}

// What no room covers has no scenery, and is shown as bare card.
static void draw_backstage(Editor *editor, const Level *painted)
{
    Canvas *canvas = editor->kit->canvas;
    Area seen = camera_cells(editor->camera, tiles_whole(editor->draft));
    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            if (is_in_a_room(painted, (Coord){x, y}))
                continue;
            Area run = {x, y, 1, 1};
            Tile tile = tiles_at(editor->draft, (Coord){x, y});
            while (x + 1 < seen.x + seen.width && !is_in_a_room(painted, (Coord){x + 1, y}) &&
                   tiles_at(editor->draft, (Coord){x + 1, y}) == tile)
                run.width = ++x - run.x + 1;
            shape_rect(canvas, camera_area_to_canvas(editor->camera, cells_in_pixels(run)),
                       colour_mix(tile == TILE_EMPTY ? COLOUR_BUFF : tile_colour(tile), COLOUR_INK, 0.5F));
        }
}

static bool draw_scenery(Editor *editor)
{
    ParsedDraft *parsed = &editor->parsed;
    SceneryView **scenery = &editor->scenery_views[editor->camera.zoom];
    Error error = {0};
    if (!parsed->sketch)
        return false;
    if (!*scenery)
        *scenery = scenery_view_create(editor->kit->canvas, camera_scale(editor->camera), &error);
    if (*scenery && scenery_view_draw(*scenery, &parsed->frame, parsed->edition, editor->camera,
                                      editor->kit->seconds, &error))
        return true;
    bench_tell(editor, error.text);
    return false;
}

// Those that the scenery view leaves out.
static bool needs_a_sprite(MapObject piece)
{
    return piece_is(piece, THING_PUPPET) || piece_is(piece, THING_START) || piece_is(piece, THING_SECRET) ||
           (piece_is(piece, THING_PICKUP) && property_number(piece.json, PROPERTY_BEARER) != 0);
}

static void draw_cast(Editor *editor)
{
    Sprites *sprites = view_sprites(editor);
    MapObjects pieces = draft_pieces(editor->draft);
    Rect near = rect_inset(CAMERA_WINDOW, -240);
    for (const MapObject *piece = pieces.each; sprites && piece < pieces.each + pieces.count; piece++) {
        Rect box = camera_area_to_canvas(editor->camera, piece->box);
        if (!rect_contains(near, rect_centre(box)) || !needs_a_sprite(*piece))
            continue;
        bool absent = piece_is(*piece, THING_PICKUP) || property_number(piece->json, PROPERTY_SECOND_HOUSE);
        sprites_draw_at(sprites, palette_brush_of(&editor->palette, *piece), box, CAMERA_WINDOW,
                        piece_faces_left(*piece), absent ? ABSENT_FADE : 0);
    }
}

static void shade_padding(const Editor *editor)
{
    Box kept = editor->parsed.bounds;
    Area whole = tiles_whole(editor->draft);
    int32_t height = kept.bottom - kept.top;
    const Area padding[] = {{0, 0, whole.width, kept.top},
                            {0, kept.bottom, whole.width, whole.height - kept.bottom},
                            {0, kept.top, kept.left, height},
                            {kept.right, kept.top, whole.width - kept.right, height}};
    for (int at = 0; editor->cursor.drag == DRAG_NONE && at < COUNT_OF(padding); at++)
        shape_rect(editor->kit->canvas, camera_area_to_canvas(editor->camera, cells_in_pixels(padding[at])),
                   colour_faded(COLOUR_INK, 0.45F));
}

void view_draw_stage(Editor *editor)
{
    draw_backstage(editor, draw_scenery(editor) ? editor->parsed.sketch : NULL);
    draw_cast(editor);
    shade_padding(editor);
}
