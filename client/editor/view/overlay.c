// What is drawn over the stage: the grid, patrols, paths and links, trails, problems, and the cursor.
#include "editor/view/view.h"

#include "base/translation.h"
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

static Rect on_canvas(const Editor *editor, Area area)
{
    return camera_area_to_canvas(editor->camera, area);
}

static Vec place_of(const Editor *editor, Coord place)
{
    return camera_to_canvas(editor->camera, place);
}

static void draw_grid(const Editor *editor)
{
    Canvas *canvas = editor->kit->canvas;
    Rect map = on_canvas(editor, cells_in_pixels(tiles_whole(editor->draft)));
    float pitch = TILE_PIXELS * camera_scale(editor->camera);
    if (pitch < FINEST_GRID)
        return;
    Area seen = camera_cells(editor->camera, tiles_whole(editor->draft));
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
        if (rect_contains(near, start))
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

static void draw_tag(const Editor *editor, const char *words, Vec at, Colour colour)
{
    text_draw(editor->kit->canvas, words, at,
              (TextStyle){.face = FACE_LABEL, .size = 13, .colour = colour, .edge = COLOUR_PAPER});
}

static void draw_links(Editor *editor, MapObject piece, bool chosen)
{
    for (int32_t at = 0; at < piece.type->property_count; at++) {
        PropertyId id = piece.type->properties[at];
        MapObject linked = property_info(id)->kind == VALUE_LINK ? piece_linked(editor->draft, piece.json, id)
                                                                 : (MapObject){0};
        if (!linked.json || (id == PROPERTY_RIDES && !chosen))
            continue;
        Vec from = place_of(editor, area_centre(piece.box));
        Vec to = place_of(editor, area_centre(linked.box));
        // A long arrow would cross all that lies between, so it only points the way.
        float length = vec_length(vec_sub(to, from));
        if (!chosen && length > LONG_ARROW * camera_scale(editor->camera))
            to = vec_mix(from, to, STUB * camera_scale(editor->camera) / length);
        draw_arrow(editor->kit->canvas, from, to, colour_faded(COLOUR_PLUM, chosen ? 1 : FAINT));
    }
}

static void draw_rigging(Editor *editor, MapObject piece, bool chosen)
{
    float opacity = chosen ? 1 : FAINT;
    Canvas *canvas = editor->kit->canvas;
    Rect box = on_canvas(editor, piece.box);
    Colour colour = colour_faded(piece_is(piece, THING_PUPPET) ? COLOUR_WIRE : COLOUR_TEAL, opacity);
    if (!piece.type || placement_stretch(editor->draft, piece.type) == STRETCH_BOTH_WAYS) {
        shape_frame(canvas, box, piece_is(piece, OBJECT_ROOM) ? 3 : 1.5F, colour);
    } else if (piece_is(piece, THING_PUPPET)) {
        float y = box.y + box.height;
        shape_rect(canvas, (Rect){box.x, y - 4, box.width, 2}, colour);
        shape_rect(canvas, (Rect){box.x, y - 14, 2, 12}, colour);
        shape_rect(canvas, (Rect){box.x + box.width - 2, y - 14, 2, 12}, colour);
    } else if (piece_is(piece, THING_DECK) && !place_equals(deck_travel(piece.json), (Coord){0, 0})) {
        Rect far = on_canvas(editor, area_moved(piece.box, deck_travel(piece.json)));
        shape_rect(canvas, far, colour_faded(COLOUR_PAPER, 0.5F * opacity));
        shape_frame(canvas, far, 1.5F, colour);
        draw_arrow(canvas, rect_centre(box), rect_centre(far), colour);
    }
    if (piece.type)
        draw_links(editor, piece, chosen);
    else
        draw_tag(editor, *piece_name(piece) ? piece_name(piece) : "?", (Vec){box.x + 3, box.y - 4},
                 COLOUR_TEAL);
}

static void draw_pieces(Editor *editor)
{
    MapObjects pieces = draft_pieces(editor->draft);
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++) {
        bool chosen = selection_has(&editor->cursor.selection, piece->json);
        draw_rigging(editor, *piece, chosen);
        if (chosen)
            draw_outline(editor->kit->canvas, on_canvas(editor, palette_extent(&editor->palette, *piece)),
                         COLOUR_GILT);
    }
    if (editor->cursor.selection.cells.width > 0) {
        Rect patch = on_canvas(editor, cells_in_pixels(editor->cursor.selection.cells));
        shape_rect(editor->kit->canvas, patch, colour_faded(COLOUR_GILT, 0.18F));
        draw_outline(editor->kit->canvas, patch, COLOUR_GILT);
    }
}

static void draw_handles(Editor *editor)
{
    Canvas *canvas = editor->kit->canvas;
    const Cursor *cursor = &editor->cursor;
    MapObject piece = selection_only(&cursor->selection, editor->draft);
    Handles handles = handles_of(editor->draft, &editor->palette, piece);
    Handle near = {.at = {INT32_MIN, 0}};
    cursor_handle_under(cursor, mouse_reach(editor), &near);
    for (const Handle *handle = handles.each; handle < handles.each + handles.count; handle++) {
        Vec at = place_of(editor, handle->at);
        bool is_link = handle->kind == HANDLE_LINK;
        if (handle->kind == HANDLE_WIND)
            draw_arrow(canvas, place_of(editor, area_centre(piece.box)), at, COLOUR_TEAL);
        if (is_link && cursor->drag == DRAG_HANDLE && cursor->handle.kind == HANDLE_LINK &&
            cursor->handle.link == handle->link)
            draw_arrow(canvas, at, place_of(editor, cursor->at), COLOUR_WIRE);
        if (is_link)
            draw_tag(editor, TR(property_info(handle->link)->label), (Vec){at.x - 8, at.y - 12}, COLOUR_PLUM);
        float radius = place_equals(near.at, handle->at) ? 9 : 7;
        shape_disc(canvas, at, radius, COLOUR_INK);
        shape_disc(canvas, at, radius - 1.5F, is_link ? COLOUR_CORAL : COLOUR_GILT);
        shape_disc(canvas, at, 1.5F, COLOUR_INK);
    }
}

static void draw_trail(const Editor *editor, const Trail *trail, float width, Colour colour)
{
    Canvas *canvas = editor->kit->canvas;
    Rect near = rect_inset(CAMERA_WINDOW, -240);
    for (int32_t at = 0; at < trail->count; at++) {
        Vec here = place_of(editor, trail->steps[at].at);
        if (!rect_contains(near, here))
            continue;
        if (trail->steps[at].joined)
            shape_line(canvas, place_of(editor, trail->steps[at - 1].at), here, width, colour);
        if (at + 1 == trail->count || !trail->steps[at + 1].joined)
            shape_disc(canvas, here, width + 2, colour);
    }
}

static void draw_leaps(Editor *editor)
{
    const Frame *frame = &editor->parsed.frame;
    Coord feet = placement_footing(editor->draft, cell_centre(cell_of(editor->cursor.at)));
    Coord under = cell_of(feet);
    // She takes off from the very brink, if she is at one.
    if (!tile_supports(tiles_at(editor->draft, (Coord){under.x + editor->leap_way, under.y})))
        feet.x += editor->leap_way * TILE_PIXELS / 2;
    if (!editor->parsed.sketch || !tile_supports(tiles_at(editor->draft, under)) ||
        abs_i32(feet.y - editor->cursor.at.y) > 3 * TILE_PIXELS)
        return;
    for (int glides = 1; glides >= 0; glides--) {
        Colour colour = glides ? COLOUR_TEAL : COLOUR_PLUM;
        trail_leap(&editor->leap, &frame->rules, &frame->tableau, feet, editor->leap_way, glides);
        if (editor->leap.count < 2)
            continue;
        for (int32_t at = 1; at < editor->leap.count; at++)
            shape_disc(editor->kit->canvas, place_of(editor, editor->leap.steps[at].at), 1.7F, colour);
        // The jump is named under its peak and the glide over its end, so that the two never meet.
        Vec place =
            place_of(editor, editor->leap.steps[glides ? editor->leap.count - 1 : editor->leap.count / 2].at);
        draw_tag(editor, glides ? TR("glide") : TR("jump"),
                 vec_add(place, glides ? (Vec){2, -14} : (Vec){-18, 34}), colour);
    }
}

static void draw_problems(const Editor *editor)
{
    const Problems *problems = &editor->parsed.problems;
    for (const Problem *problem = problems->list; problem < problems->list + problems->count; problem++) {
        if (!problem->placed)
            continue;
        Vec at = place_of(editor, (Coord){problem->x, problem->y});
        shape_disc(editor->kit->canvas, at, 11, COLOUR_PAPER);
        shape_disc(editor->kit->canvas, at, 9, COLOUR_WIRE);
        ui_draw_figures(editor->kit, "!", (LabelStyle){{at.x, at.y + 5}, 14, COLOUR_PAPER, ALIGN_CENTRE, 0});
    }
}

static void draw_clip(Editor *editor)
{
    const Clip *clip = &editor->cursor.clip;
    Area cells = cursor_paste_cells(&editor->cursor);
    Canvas *canvas = editor->kit->canvas;
    shape_rect(canvas, on_canvas(editor, cells_in_pixels(cells)), colour_faded(COLOUR_PAPER, 0.5F));
    Area seen = camera_cells(editor->camera, cells);
    for (int32_t layer = 0; layer < clip->layers; layer++)
        for (int32_t y = seen.y; y < seen.y + seen.height; y++)
            for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
                Tile tile =
                    tiles_of_gid(editor->draft, clip_gid(clip, layer, (Coord){x - cells.x, y - cells.y}));
                shape_rect(canvas, on_canvas(editor, cells_in_pixels((Area){x, y, 1, 1})),
                           colour_faded(tile_colour(tile), 0.75F));
            }
    for (size_t at = 0; at < json_array_size(clip->objects); at++) {
        MapObject piece = clip_piece(clip, editor->draft, at);
        const Brush *brush = palette_brush_of(&editor->palette, piece);
        if (brush && view_sprites(editor))
            sprites_draw_at(view_sprites(editor), brush,
                            on_canvas(editor, area_moved(piece.box, cell_corner((Coord){cells.x, cells.y}))),
                            CAMERA_WINDOW, piece_faces_left(piece), 0.3F);
    }
    draw_outline(canvas, on_canvas(editor, cells_in_pixels(cells)), COLOUR_GILT);
}

// What a press would do.
static void draw_preview(Editor *editor)
{
    Cursor *cursor = &editor->cursor;
    Handle handle;
    if (cursor->tool == TOOL_PASTE) {
        draw_clip(editor);
    } else if (cursor_handle_under(cursor, mouse_reach(editor), &handle)) {
        return;
    } else if (cursor->tool == TOOL_SELECT || cursor->tool == TOOL_ERASE) {
        MapObject piece = cursor_piece_under(cursor);
        if (piece.json)
            shape_frame(editor->kit->canvas, on_canvas(editor, palette_extent(&editor->palette, piece)), 2,
                        cursor->tool == TOOL_ERASE ? COLOUR_WIRE : COLOUR_PAPER);
    } else if (!cursor->brush->type) {
        Coord cell = cell_of(cursor->at);
        shape_rect(editor->kit->canvas, on_canvas(editor, cells_in_pixels(cells_between(cell, cell))),
                   colour_faded(tile_colour(cursor->brush->tile), 0.6F));
    } else if (view_sprites(editor)) {
        MapObject ghost = {.type = cursor->brush->type,
                           .box = placement_box(editor->draft, cursor->brush, cursor->at, cursor->at)};
        sprites_draw_at(view_sprites(editor), cursor->brush, on_canvas(editor, ghost.box), CAMERA_WINDOW,
                        piece_faces_left(ghost), 0.45F);
    }
}

void view_draw_overlay(Editor *editor)
{
    const Cursor *cursor = &editor->cursor;
    bool idle = cursor->drag == DRAG_NONE;
    bool has_cursor = bench_shows_cursor(editor);
    Coord cell = cell_of(cursor->at);
    draw_grid(editor);
    draw_trail(editor, &editor->trail, 5, colour_faded(COLOUR_PAPER, 0.8F));
    draw_trail(editor, &editor->trail, 2.5F, editor->trail_fell_short ? COLOUR_WIRE : RGB(0xD9821A));
    draw_pieces(editor);
    if (has_cursor && idle && editor->shows_leap)
        draw_leaps(editor);
    if (has_cursor && idle && editor->pane == PANE_STAGE)
        draw_preview(editor);
    draw_problems(editor);
    if (has_cursor)
        draw_outline(editor->kit->canvas,
                     rect_inset(on_canvas(editor, cells_in_pixels(cells_between(cell, cell))), 1),
                     COLOUR_PAPER);
    draw_handles(editor);
}
