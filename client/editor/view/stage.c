// The stage in the bench's window, much as it will look in play, with everyone on their marks.
#include "editor/view/view.h"

#include "editor/model/pieces.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

#define ABSENT_FADE 0.45F

Sprites *view_sprites(Bench *bench)
{
    Sprites **sprites = &bench->sprites[bench->camera.zoom];
    if (!*sprites)
        *sprites = sprites_create(bench->kit->canvas, &bench->palette, 0, camera_scale(bench->camera));
    return *sprites;
}

static bool is_in_a_room(const Level *sketch, Place cell)
{
    Place centre = cell_centre(cell);
    return sketch && level_room_at(sketch, (Point){PX(centre.x), PX(centre.y)}) != NO_ROOM;
}

// What no room covers has no scenery, and is shown as bare card.
static void draw_backstage(Bench *bench, const Level *painted)
{
    Canvas *canvas = bench->kit->canvas;
    Area seen = camera_cells(bench->camera, tiles_whole(bench->draft));
    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            if (is_in_a_room(painted, (Place){x, y}))
                continue;
            Area run = {x, y, 1, 1};
            Tile tile = tiles_at(bench->draft, (Place){x, y});
            while (x + 1 < seen.x + seen.width && !is_in_a_room(painted, (Place){x + 1, y}) &&
                   tiles_at(bench->draft, (Place){x + 1, y}) == tile)
                run.width = ++x - run.x + 1;
            shape_rect(canvas, camera_area_to_canvas(bench->camera, cells_in_pixels(run)),
                       colour_mix(tile == TILE_EMPTY ? COLOUR_BUFF : tile_colour(tile), COLOUR_INK, 0.5F));
        }
}

static bool draw_scenery(Bench *bench)
{
    ParsedDraft *parsed = &bench->parsed;
    SceneryView **scenery = &bench->scenery_views[bench->camera.zoom];
    Error error = {0};
    if (!parsed->sketch)
        return false;
    if (!*scenery)
        *scenery = scenery_view_create(bench->kit->canvas, camera_scale(bench->camera), &error);
    if (*scenery && scenery_view_draw(*scenery, &parsed->frame, parsed->edition, bench->camera,
                                      bench->kit->seconds, &error))
        return true;
    bench_tell(bench, error.text);
    return false;
}

// Those that the scenery view leaves out.
static bool needs_a_sprite(Piece piece)
{
    return piece_is(piece, THING_PUPPET) || piece_is(piece, THING_START) || piece_is(piece, THING_SECRET) ||
           (piece_is(piece, THING_PICKUP) && property_number(piece.json, PROPERTY_BEARER) != 0);
}

static void draw_cast(Bench *bench)
{
    Sprites *sprites = view_sprites(bench);
    Pieces pieces = draft_pieces(bench->draft);
    Rect near = rect_inset(CAMERA_WINDOW, -240);
    for (const Piece *piece = pieces.each; sprites && piece < pieces.each + pieces.count; piece++) {
        Rect box = camera_area_to_canvas(bench->camera, piece->box);
        if (!rect_holds(near, rect_centre(box)) || !needs_a_sprite(*piece))
            continue;
        bool absent = piece_is(*piece, THING_PICKUP) || property_number(piece->json, PROPERTY_SECOND_HOUSE);
        sprites_draw_at(sprites, palette_brush_of(&bench->palette, *piece), box, CAMERA_WINDOW,
                        piece_faces_left(*piece), absent ? ABSENT_FADE : 0);
    }
}

static void shade_padding(const Bench *bench)
{
    Box kept = bench->parsed.bounds;
    Area whole = tiles_whole(bench->draft);
    int32_t height = kept.bottom - kept.top;
    const Area padding[] = {{0, 0, whole.width, kept.top},
                            {0, kept.bottom, whole.width, whole.height - kept.bottom},
                            {0, kept.top, kept.left, height},
                            {kept.right, kept.top, whole.width - kept.right, height}};
    for (int at = 0; bench->cursor.drag == DRAG_NONE && at < COUNT_OF(padding); at++)
        shape_rect(bench->kit->canvas, camera_area_to_canvas(bench->camera, cells_in_pixels(padding[at])),
                   colour_faded(COLOUR_INK, 0.45F));
}

void view_draw_stage(Bench *bench)
{
    draw_backstage(bench, draw_scenery(bench) ? bench->parsed.sketch : NULL);
    draw_cast(bench);
    shade_padding(bench);
}
