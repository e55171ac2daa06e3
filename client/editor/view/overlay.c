// What is drawn over the stage: the grid, patrols, paths and links, trails, problems, and the cursor.
#include "editor/view/view.h"

#include "base/words.h"
#include "editor/model/decks.h"
#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

#define DASH 6.0F
#define FAINT 0.6F
#define FINEST_GRID 15.0F
#define LONG_ARROW 1400.0F
#define STUB 160.0F

static Rect on_canvas(const Bench *bench, Area area)
{
    return camera_area_to_canvas(bench->camera, area);
}

static Vec place_of(const Bench *bench, Place place)
{
    return camera_to_canvas(bench->camera, place);
}

static void draw_grid(const Bench *bench)
{
    Canvas *canvas = bench->kit->canvas;
    Rect map = on_canvas(bench, cells_in_pixels(tiles_whole(bench->draft)));
    float pitch = TILE_PIXELS * camera_scale(bench->camera);
    if (pitch < FINEST_GRID)
        return;
    Area seen = camera_cells(bench->camera, tiles_whole(bench->draft));
    Colour line = colour_faded(COLOUR_INK, 0.09F);
    for (int32_t x = seen.x; x <= seen.x + seen.width; x++)
        shape_rect(canvas, (Rect){map.x + (float)x * pitch, map.y, 1, map.height}, line);
    for (int32_t y = seen.y; y <= seen.y + seen.height; y++)
        shape_rect(canvas, (Rect){map.x, map.y + (float)y * pitch, map.width, 1}, line);
}

static void draw_outline(Canvas *canvas, Rect rect, Colour colour)
{
    shape_frame(canvas, rect_inset(rect, -3), 4, colour_faded(COLOUR_INK, 0.7F));
    shape_frame(canvas, rect_inset(rect, -2), 2, colour);
}

static void draw_arrow(Canvas *canvas, Vec from, Vec to, Colour colour)
{
    Vec way = vec_sub(to, from);
    float length = vec_length(way);
    Rect near = rect_inset(CAMERA_WINDOW, -DASH);
    for (int dash = 0; (float)dash * 2 * DASH < length; dash++) {
        Vec start = vec_mix(from, to, (float)dash * 2 * DASH / length);
        if (rect_holds(near, start))
            shape_line(canvas, start, vec_mix(from, to, fminf(((float)dash * 2 + 1.3F) * DASH / length, 1)),
                       2, colour);
    }
    if (length < 1)
        return;
    Vec back = vec_scaled(way, -10 / length);
    Vec side = {back.y / 2, -back.x / 2};
    shape_polygon(canvas, (Vec[]){to, vec_add(vec_add(to, back), side), vec_sub(vec_add(to, back), side)}, 3,
                  colour);
}

static void draw_tag(const Bench *bench, const char *words, Vec at, Colour colour)
{
    text_draw(bench->kit->canvas, words, at,
              (TextStyle){.face = FACE_LABEL, .size = 13, .colour = colour, .edge = COLOUR_PAPER});
}

static void draw_links(Bench *bench, Piece piece, bool chosen)
{
    for (int32_t at = 0; at < piece.type->property_count; at++) {
        PropertyId id = piece.type->properties[at];
        Piece linked =
            PROPERTIES[id].kind == VALUE_LINK ? piece_linked(bench->draft, piece.json, id) : (Piece){0};
        if (!linked.json || (id == PROPERTY_RIDES && !chosen))
            continue;
        Vec from = place_of(bench, area_centre(piece.box));
        Vec to = place_of(bench, area_centre(linked.box));
        // A long arrow would cross all that lies between, so it only points the way.
        float length = vec_length(vec_sub(to, from));
        if (!chosen && length > LONG_ARROW * camera_scale(bench->camera))
            to = vec_mix(from, to, STUB * camera_scale(bench->camera) / length);
        draw_arrow(bench->kit->canvas, from, to, colour_faded(COLOUR_PLUM, chosen ? 1 : FAINT));
    }
}

static void draw_rigging(Bench *bench, Piece piece, bool chosen)
{
    float opacity = chosen ? 1 : FAINT;
    Canvas *canvas = bench->kit->canvas;
    Rect box = on_canvas(bench, piece.box);
    Colour colour = colour_faded(piece_is(piece, THING_PUPPET) ? COLOUR_WIRE : COLOUR_TEAL, opacity);
    if (!piece.type || placement_stretch(bench->draft, piece.type) == STRETCH_BOTH_WAYS) {
        shape_frame(canvas, box, piece_is(piece, OBJECT_ROOM) ? 3 : 1.5F, colour);
    } else if (piece_is(piece, THING_PUPPET)) {
        float y = box.y + box.height;
        shape_rect(canvas, (Rect){box.x, y - 4, box.width, 2}, colour);
        shape_rect(canvas, (Rect){box.x, y - 14, 2, 12}, colour);
        shape_rect(canvas, (Rect){box.x + box.width - 2, y - 14, 2, 12}, colour);
    } else if (piece_is(piece, THING_DECK) && !place_equals(deck_travel(piece.json), (Place){0, 0})) {
        Rect far = on_canvas(bench, area_moved(piece.box, deck_travel(piece.json)));
        shape_rect(canvas, far, colour_faded(COLOUR_PAPER, 0.5F * opacity));
        shape_frame(canvas, far, 1.5F, colour);
        draw_arrow(canvas, rect_centre(box), rect_centre(far), colour);
    }
    if (piece.type)
        draw_links(bench, piece, chosen);
    else
        draw_tag(bench, *piece_name(piece) ? piece_name(piece) : "?", (Vec){box.x + 3, box.y - 4},
                 COLOUR_TEAL);
}

static void draw_pieces(Bench *bench)
{
    Pieces pieces = draft_pieces(bench->draft);
    for (const Piece *piece = pieces.each; piece < pieces.each + pieces.count; piece++) {
        bool chosen = selection_has(&bench->cursor.selection, piece->json);
        draw_rigging(bench, *piece, chosen);
        if (chosen)
            draw_outline(bench->kit->canvas, on_canvas(bench, palette_extent(&bench->palette, *piece)),
                         COLOUR_GILT);
    }
    if (bench->cursor.selection.cells.width > 0) {
        Rect patch = on_canvas(bench, cells_in_pixels(bench->cursor.selection.cells));
        shape_rect(bench->kit->canvas, patch, colour_faded(COLOUR_GILT, 0.18F));
        draw_outline(bench->kit->canvas, patch, COLOUR_GILT);
    }
}

static void draw_handles(Bench *bench)
{
    Canvas *canvas = bench->kit->canvas;
    const Cursor *cursor = &bench->cursor;
    Piece piece = selection_only(&cursor->selection, bench->draft);
    Handles handles = handles_of(bench->draft, &bench->palette, piece);
    Handle near = {.at = {INT32_MIN, 0}};
    cursor_handle_under(cursor, mouse_reach(bench), &near);
    for (const Handle *handle = handles.each; handle < handles.each + handles.count; handle++) {
        Vec at = place_of(bench, handle->at);
        bool is_link = handle->kind == HANDLE_LINK;
        if (handle->kind == HANDLE_WIND)
            draw_arrow(canvas, place_of(bench, area_centre(piece.box)), at, COLOUR_TEAL);
        if (is_link && cursor->drag == DRAG_HANDLE && cursor->handle.kind == HANDLE_LINK &&
            cursor->handle.link == handle->link)
            draw_arrow(canvas, at, place_of(bench, cursor->at), COLOUR_WIRE);
        if (is_link)
            draw_tag(bench, TR(PROPERTIES[handle->link].label), (Vec){at.x - 8, at.y - 12}, COLOUR_PLUM);
        float radius = place_equals(near.at, handle->at) ? 9 : 7;
        shape_disc(canvas, at, radius, COLOUR_INK);
        shape_disc(canvas, at, radius - 1.5F, is_link ? COLOUR_CORAL : COLOUR_GILT);
        shape_disc(canvas, at, 1.5F, COLOUR_INK);
    }
}

static void draw_trail(const Bench *bench, const Trail *trail, float width, Colour colour)
{
    Canvas *canvas = bench->kit->canvas;
    Rect near = rect_inset(CAMERA_WINDOW, -240);
    for (int32_t at = 0; at < trail->count; at++) {
        Vec here = place_of(bench, trail->steps[at].at);
        if (!rect_holds(near, here))
            continue;
        if (trail->steps[at].joined)
            shape_line(canvas, place_of(bench, trail->steps[at - 1].at), here, width, colour);
        if (at + 1 == trail->count || !trail->steps[at + 1].joined)
            shape_disc(canvas, here, width + 2, colour);
    }
}

static void draw_leaps(Bench *bench)
{
    const Frame *frame = &bench->parsed.frame;
    Place feet = placement_footing(bench->draft, cell_centre(cell_of(bench->cursor.at)));
    Place under = cell_of(feet);
    // She takes off from the very brink, if she is at one.
    if (!tile_bears(tiles_at(bench->draft, (Place){under.x + bench->leap_way, under.y})))
        feet.x += bench->leap_way * TILE_PIXELS / 2;
    if (!bench->parsed.sketch || !tile_bears(tiles_at(bench->draft, under)) ||
        abs_i32(feet.y - bench->cursor.at.y) > 3 * TILE_PIXELS)
        return;
    for (int glides = 1; glides >= 0; glides--) {
        Colour colour = glides ? COLOUR_TEAL : COLOUR_PLUM;
        trail_leap(&bench->leap, &frame->rules, &frame->tableau, feet, bench->leap_way, glides);
        if (bench->leap.count < 2)
            continue;
        for (int32_t at = 1; at < bench->leap.count; at++)
            shape_disc(bench->kit->canvas, place_of(bench, bench->leap.steps[at].at), 1.7F, colour);
        // The jump is named under its peak and the glide over its end, so that the two never meet.
        Vec place =
            place_of(bench, bench->leap.steps[glides ? bench->leap.count - 1 : bench->leap.count / 2].at);
        draw_tag(bench, glides ? TR("glide") : TR("jump"),
                 vec_add(place, glides ? (Vec){2, -14} : (Vec){-18, 34}), colour);
    }
}

static void draw_problems(const Bench *bench)
{
    const Problems *problems = &bench->parsed.problems;
    for (const Problem *problem = problems->list; problem < problems->list + problems->count; problem++) {
        if (!problem->placed)
            continue;
        Vec at = place_of(bench, (Place){problem->x, problem->y});
        shape_disc(bench->kit->canvas, at, 11, COLOUR_PAPER);
        shape_disc(bench->kit->canvas, at, 9, COLOUR_WIRE);
        print_figures(bench->kit, "!", (Slug){{at.x, at.y + 5}, 14, COLOUR_PAPER, ALIGN_CENTRE, 0});
    }
}

static void draw_clip(Bench *bench)
{
    const Clip *clip = &bench->cursor.clip;
    Area cells = cursor_paste_cells(&bench->cursor);
    Canvas *canvas = bench->kit->canvas;
    shape_rect(canvas, on_canvas(bench, cells_in_pixels(cells)), colour_faded(COLOUR_PAPER, 0.5F));
    Area seen = camera_cells(bench->camera, cells);
    for (int32_t layer = 0; layer < clip->layers; layer++)
        for (int32_t y = seen.y; y < seen.y + seen.height; y++)
            for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
                Tile tile =
                    tiles_of_gid(bench->draft, clip_gid(clip, layer, (Place){x - cells.x, y - cells.y}));
                shape_rect(canvas, on_canvas(bench, cells_in_pixels((Area){x, y, 1, 1})),
                           colour_faded(tile_colour(tile), 0.75F));
            }
    for (size_t at = 0; at < json_array_size(clip->objects); at++) {
        Piece piece = clip_piece(clip, bench->draft, at);
        const Brush *brush = palette_brush_of(&bench->palette, piece);
        if (brush && view_sprites(bench))
            sprites_draw_at(view_sprites(bench), brush,
                            on_canvas(bench, area_moved(piece.box, cell_corner((Place){cells.x, cells.y}))),
                            CAMERA_WINDOW, piece_faces_left(piece), 0.3F);
    }
    draw_outline(canvas, on_canvas(bench, cells_in_pixels(cells)), COLOUR_GILT);
}

// What a press would do.
static void draw_preview(Bench *bench)
{
    Cursor *cursor = &bench->cursor;
    Handle handle;
    if (cursor->tool == TOOL_PASTE) {
        draw_clip(bench);
    } else if (cursor_handle_under(cursor, mouse_reach(bench), &handle)) {
        return;
    } else if (cursor->tool == TOOL_SELECT || cursor->tool == TOOL_ERASE) {
        Piece piece = cursor_piece_under(cursor);
        if (piece.json)
            shape_frame(bench->kit->canvas, on_canvas(bench, palette_extent(&bench->palette, piece)), 2,
                        cursor->tool == TOOL_ERASE ? COLOUR_WIRE : COLOUR_PAPER);
    } else if (!cursor->brush->type) {
        Place cell = cell_of(cursor->at);
        shape_rect(bench->kit->canvas, on_canvas(bench, cells_in_pixels(cells_between(cell, cell))),
                   colour_faded(tile_colour(cursor->brush->tile), 0.6F));
    } else if (view_sprites(bench)) {
        Piece ghost = {.type = cursor->brush->type,
                       .box = placement_box(bench->draft, cursor->brush, cursor->at, cursor->at)};
        sprites_draw_at(view_sprites(bench), cursor->brush, on_canvas(bench, ghost.box), CAMERA_WINDOW,
                        piece_faces_left(ghost), 0.45F);
    }
}

void view_draw_overlay(Bench *bench)
{
    const Cursor *cursor = &bench->cursor;
    bool idle = cursor->drag == DRAG_NONE;
    bool has_cursor = bench_shows_cursor(bench);
    Place cell = cell_of(cursor->at);
    draw_grid(bench);
    draw_trail(bench, &bench->trail, 5, colour_faded(COLOUR_PAPER, 0.8F));
    draw_trail(bench, &bench->trail, 2.5F, bench->trail_fell_short ? COLOUR_WIRE : RGB(0xD9821A));
    draw_pieces(bench);
    if (has_cursor && idle && bench->shows_leap)
        draw_leaps(bench);
    if (has_cursor && idle && bench->pane == PANE_STAGE)
        draw_preview(bench);
    draw_problems(bench);
    if (has_cursor)
        draw_outline(bench->kit->canvas,
                     rect_inset(on_canvas(bench, cells_in_pixels(cells_between(cell, cell))), 1),
                     COLOUR_PAPER);
    draw_handles(bench);
}
