#include "editor/stage_display.h"

#include "base/translation.h"
#include "editor/model/placement.h"
#include "editor/model/set_pieces.h"
#include "editor/stage_minimap.h"
#include "sim/set_piece.h"

void stage_display_close(StageDisplay *display)
{
    for (int zoom = 0; zoom < ZOOM_COUNT; zoom++) {
        scenery_view_destroy(display->scenery[zoom]);
        brush_sprites_destroy(display->sprites[zoom]);
    }
    trail_free(&display->jump);
}

#define ABSENT_FADE 0.45F

// At the camera's zoom, or NULL if memory has run out.
static BrushSprites *sprites_for_zoom(StageDisplay *display)
{
    BrushSprites **sprites = &display->sprites[display->viewport->camera.zoom];
    if (!*sprites)
        *sprites = brush_sprites_create(display->workspace->ui->canvas, &display->workspace->palette, 0,
                                        camera_scale(display->viewport->camera));
    return *sprites;
}

static bool is_in_a_room(const Level *level, Coord cell)
{
    Coord centre = cell_centre(cell);
    return level && level_room_at(level, (Point){PX(centre.x), PX(centre.y)}) != NO_ROOM;
}

// What no room covers has no scenery, and is shown in flat colours.
static void draw_outside_rooms(StageDisplay *display, const Level *drawn)
{
    Canvas *canvas = display->workspace->ui->canvas;
    Area visible = camera_cells(display->viewport->camera, tiles_bounds(display->workspace->draft));
    for (int32_t y = visible.y; y < visible.y + visible.height; y++)
        for (int32_t x = visible.x; x < visible.x + visible.width; x++) {
            if (is_in_a_room(drawn, (Coord){x, y}))
                continue;
            Area run = {x, y, 1, 1};
            Tile tile = tiles_at(display->workspace->draft, (Coord){x, y});
            while (x + 1 < visible.x + visible.width && !is_in_a_room(drawn, (Coord){x + 1, y}) &&
                   tiles_at(display->workspace->draft, (Coord){x + 1, y}) == tile)
                run.width = ++x - run.x + 1;
            shape_rect(canvas, camera_area_to_canvas(display->viewport->camera, cells_in_pixels(run)),
                       colour_mix(tile == TILE_EMPTY ? COLOUR_BUFF : tile_colour(tile), COLOUR_INK, 0.5F));
        }
}

static bool draw_scenery(StageDisplay *display)
{
    StagePreview *preview = &display->workspace->preview;
    SceneryView **scenery = &display->scenery[display->viewport->camera.zoom];
    Error error = {0};
    if (!preview->level)
        return false;
    if (!*scenery)
        *scenery = scenery_view_create(display->workspace->ui->canvas,
                                       camera_scale(display->viewport->camera), &error);
    if (*scenery && scenery_view_draw(*scenery, &preview->frame, preview->serial, display->viewport->camera,
                                      display->workspace->ui->seconds, &error))
        return true;
    workspace_notify(display->workspace, error.text);
    return false;
}

// Those that the scenery view leaves out.
static bool needs_a_sprite(MapObject object)
{
    return object_is(object, THING_PUPPET) || object_is(object, THING_START) ||
           object_is(object, THING_SECRET) ||
           (object_is(object, THING_PICKUP) && property_number(object.json, PROPERTY_BEARER) != 0);
}

static void draw_object_sprites(StageDisplay *display)
{
    BrushSprites *sprites = sprites_for_zoom(display);
    MapObjects objects = draft_objects(display->workspace->draft);
    Rect near = rect_inset(VIEWPORT_RECT, -240);
    for (const MapObject *object = objects.items; sprites && object < objects.items + objects.count;
         object++) {
        Rect box = camera_area_to_canvas(display->viewport->camera, object->box);
        if (!rect_contains(near, rect_centre(box)) || !needs_a_sprite(*object))
            continue;
        bool absent = object_is(*object, THING_PICKUP) ||
                      property_number(object->json, PROPERTY_SECOND_HOUSE) ||
                      property_number(object->json, PROPERTY_SPARE);
        brush_sprites_draw_at(sprites, palette_brush_of(&display->workspace->palette, *object), box,
                              VIEWPORT_RECT, object_faces_left(*object), absent ? ABSENT_FADE : 0);
    }
}

static void shade_padding(const StageDisplay *display)
{
    Box kept = display->workspace->preview.bounds;
    Area whole = tiles_bounds(display->workspace->draft);
    int32_t height = kept.bottom - kept.top;
    const Area padding[] = {{0, 0, whole.width, kept.top},
                            {0, kept.bottom, whole.width, whole.height - kept.bottom},
                            {0, kept.top, kept.left, height},
                            {kept.right, kept.top, whole.width - kept.right, height}};
    for (int at = 0; display->workspace->cursor.drag == DRAG_NONE && at < COUNT_OF(padding); at++)
        shape_rect(display->workspace->ui->canvas,
                   camera_area_to_canvas(display->viewport->camera, cells_in_pixels(padding[at])),
                   colour_faded(COLOUR_INK, 0.45F));
}

static void draw_stage(StageDisplay *display)
{
    draw_outside_rooms(display, draw_scenery(display) ? display->workspace->preview.level : NULL);
    draw_object_sprites(display);
    shade_padding(display);
}

// Overlays.

#define DASH 6.0F
#define FAINT 0.6F
#define FINEST_GRID 15.0F
#define LONG_ARROW 1400.0F
#define SHORT_ARROW 160.0F

static Rect area_on_canvas(const StageDisplay *display, Area area)
{
    return camera_area_to_canvas(display->viewport->camera, area);
}

static Vec point_on_canvas(const StageDisplay *display, Coord point)
{
    return camera_to_canvas(display->viewport->camera, point);
}

static void draw_grid(const StageDisplay *display)
{
    Canvas *canvas = display->workspace->ui->canvas;
    Rect map = area_on_canvas(display, cells_in_pixels(tiles_bounds(display->workspace->draft)));
    float pitch = TILE_PIXELS * camera_scale(display->viewport->camera);
    if (pitch < FINEST_GRID)
        return;
    Area visible = camera_cells(display->viewport->camera, tiles_bounds(display->workspace->draft));
    Colour line = colour_faded(COLOUR_INK, 0.09F);
    for (int32_t x = visible.x; x <= visible.x + visible.width; x++)
        shape_rect(canvas, (Rect){map.x + (float)x * pitch, map.y, 1, map.height}, line);
    for (int32_t y = visible.y; y <= visible.y + visible.height; y++)
        shape_rect(canvas, (Rect){map.x, map.y + (float)y * pitch, map.width, 1}, line);
}

static void draw_outline(Canvas *canvas, Rect rect, Colour colour)
{
    shape_frame(canvas, rect_inset(rect, -3), 4, colour_faded(COLOUR_INK, 0.7F));
    shape_frame(canvas, rect_inset(rect, -2), 2, colour);
}

static void draw_arrow(Canvas *canvas, Vec from, Vec to, Colour colour)
{
    Vec delta = vec_sub(to, from);
    float length = vec_length(delta);
    Rect near = rect_inset(VIEWPORT_RECT, -DASH);
    for (int dash = 0; (float)dash * 2 * DASH < length; dash++) {
        Vec start = vec_mix(from, to, (float)dash * 2 * DASH / length);
        if (rect_contains(near, start))
            shape_line(canvas, start, vec_mix(from, to, fminf(((float)dash * 2 + 1.3F) * DASH / length, 1)),
                       2, colour);
    }
    if (length < 1)
        return;
    Vec back = vec_scaled(delta, -10 / length);
    Vec side = {back.y / 2, -back.x / 2};
    shape_polygon(canvas, (Vec[]){to, vec_add(vec_add(to, back), side), vec_sub(vec_add(to, back), side)}, 3,
                  colour);
}

static void draw_caption(const StageDisplay *display, const char *text, Vec at, Colour colour)
{
    text_draw(display->workspace->ui->canvas, text, at,
              (TextStyle){.face = FACE_LABEL, .size = 13, .colour = colour, .edge = COLOUR_PAPER});
}

static void draw_links(StageDisplay *display, MapObject object, bool selected)
{
    for (int32_t at = 0; at < object.type->property_count; at++) {
        PropertyId id = object.type->properties[at];
        MapObject linked = object_linked(display->workspace->draft, object.json, id);
        if (!linked.json || (id == PROPERTY_RIDES && !selected))
            continue;
        Vec from = point_on_canvas(display, area_centre(object.box));
        Vec to = point_on_canvas(display, area_centre(linked.box));
        // A long arrow would cross all that lies between, so it only points the way.
        float length = vec_length(vec_sub(to, from));
        if (!selected && length > LONG_ARROW * camera_scale(display->viewport->camera))
            to = vec_mix(from, to, SHORT_ARROW * camera_scale(display->viewport->camera) / length);
        draw_arrow(display->workspace->ui->canvas, from, to, colour_faded(COLOUR_PLUM, selected ? 1 : FAINT));
    }
}

static void draw_curtains(const StageDisplay *display, Area area, float opacity)
{
    enum { FOLDS = 4 };
    Canvas *canvas = display->workspace->ui->canvas;
    Rect box = area_on_canvas(display, area);
    float width = TILE_PIXELS * camera_scale(display->viewport->camera) * 0.75F;
    float before = canvas_opacity(canvas, opacity);
    for (int side = 0; side < 2; side++) {
        Rect curtain = {side ? box.x + box.width - width : box.x, box.y, width, box.height};
        for (int fold = 0; fold < FOLDS; fold++)
            shape_rect(canvas,
                       (Rect){curtain.x + width * (float)fold / FOLDS, box.y, width / FOLDS, box.height},
                       fold % 2 ? COLOUR_PLUM : RGB(0x8C3560));
        shape_rect(canvas, (Rect){side ? curtain.x - 1 : curtain.x + width - 1, box.y, 2, box.height},
                   COLOUR_GILT);
    }
    shape_rect(canvas, (Rect){box.x, box.y, box.width, width}, COLOUR_PLUM);
    shape_rect(canvas, (Rect){box.x, box.y + width - 1, box.width, 2}, COLOUR_GILT);
    shape_rect(canvas, (Rect){box.x, box.y + box.height - 1, box.width, 3}, COLOUR_PLUM);
    canvas_opacity(canvas, before);
}

// Tansy begins the fight by passing either of these.
static void draw_trigger_lines(const StageDisplay *display, Area area)
{
    int32_t depth = fixed_to_pixels(SET_PIECE_ENTRY_DEPTH);
    Rect inside = area_on_canvas(display, (Area){area.x + depth, area.y + TILE_PIXELS, area.width - 2 * depth,
                                                 area.height - TILE_PIXELS});
    Rect visible = rect_overlap(inside, VIEWPORT_RECT);
    for (int dash = 0; (float)dash * 2 * DASH < visible.height; dash++)
        for (int side = 0; side < 2; side++)
            shape_rect(display->workspace->ui->canvas,
                       (Rect){inside.x + (float)side * inside.width - 1, visible.y + (float)dash * 2 * DASH,
                              2, DASH},
                       COLOUR_PLUM);
    draw_caption(display, TR("the fight begins"), (Vec){inside.x + 6, inside.y + 34}, COLOUR_PLUM);
}

static UiText describe_set_piece(Draft *draft, MapObject piece, bool is_duel)
{
    SetPieceSummary cast = set_piece_summary(draft, piece);
    const char *title = property_string(piece.json, PROPERTY_TITLE);
    UiText text =
        ui_format("%s · %s · %s",
                  *title    ? title
                  : is_duel ? TR("Duel")
                            : TR("Set piece"),
                  ui_format(TR_COUNTED("%d wave", "%d waves", cast.waves), cast.waves).text,
                  ui_format(TR_COUNTED("%d puppet", "%d puppets", cast.puppets), cast.puppets).text);
    if (cast.spares == 0)
        return text;
    return ui_format("%s · %s", text.text,
                     ui_format(TR_COUNTED("%d spare", "%d spares", cast.spares), cast.spares).text);
}

static void draw_set_piece(StageDisplay *display, MapObject piece)
{
    Draft *draft = display->workspace->draft;
    Rect box = area_on_canvas(display, piece.box);
    Rect visible = rect_overlap(box, VIEWPORT_RECT);
    if (visible.width <= 0 || visible.height <= 0)
        return;
    bool is_duel = property_number(piece.json, PROPERTY_ENDS_STAGE) &&
                   area_contains(piece.box, area_centre(object_first(draft, THING_START).box));
    draw_curtains(display, piece.box, 0.85F);
    if (!is_duel)
        draw_trigger_lines(display, piece.box);
    if (!is_duel && set_piece_is_too_low(draft, piece))
        draw_caption(display, TR("Tansy can glide over it: make it higher"),
                     (Vec){visible.x + 70, visible.y + 62}, COLOUR_WIRE);
    text_draw(display->workspace->ui->canvas, describe_set_piece(draft, piece, is_duel).text,
              (Vec){rect_centre(visible).x, fmaxf(box.y - 14, VIEWPORT_RECT.y + 18)},
              (TextStyle){.face = FACE_LABEL,
                          .size = 15,
                          .colour = COLOUR_PLUM,
                          .align = ALIGN_CENTRE,
                          .edge = COLOUR_PAPER});
}

// A puppet's wave. A spare's badge is hollow.
static void draw_cast_badge(const StageDisplay *display, MapObject object)
{
    static const Colour WAVES[WAVE_CAP] = {RGB_INIT(0xB8402F), RGB_INIT(0x2F7F79), RGB_INIT(0x6B2747),
                                           RGB_INIT(0x3F5C9A), RGB_INIT(0x8A5232)};
    const UiContext *ui = display->workspace->ui;
    Rect box = area_on_canvas(display, object.box);
    Vec at = {rect_centre(box).x, box.y - 16};
    int32_t wave = object_has(object, PROPERTY_WAVE) ? property_in_range(object.json, PROPERTY_WAVE) : 0;
    bool spare = property_number(object.json, PROPERTY_SPARE);
    if (wave == 0 && !spare)
        return;
    Colour colour = wave > 0 ? WAVES[wave - 1] : COLOUR_INK;
    shape_disc(ui->canvas, at, 12, COLOUR_PAPER);
    shape_disc(ui->canvas, at, 10, colour);
    if (spare)
        shape_disc(ui->canvas, at, 8, COLOUR_PAPER);
    ui_draw_figures(ui, wave > 0 ? ui_format("%d", wave).text : "+",
                    (LabelStyle){{at.x, at.y + 5}, 14, spare ? colour : COLOUR_PAPER, ALIGN_CENTRE, 0});
}

static void draw_object_guides(StageDisplay *display, MapObject object, bool selected)
{
    float opacity = selected ? 1 : FAINT;
    Canvas *canvas = display->workspace->ui->canvas;
    Rect box = area_on_canvas(display, object.box);
    Colour colour = colour_faded(object_is(object, THING_PUPPET) ? COLOUR_WIRE : COLOUR_TEAL, opacity);
    if (object_has(object, PROPERTY_SPARE))
        draw_cast_badge(display, object);
    if (object_is(object, THING_SET_PIECE)) {
        draw_set_piece(display, object);
    } else if (!object.type || object.type->resize == RESIZE_BOTH) {
        shape_frame(canvas, box, object_is(object, OBJECT_ROOM) ? 3 : 1.5F, colour);
    } else if (object_is(object, THING_PUPPET)) {
        float y = box.y + box.height;
        shape_rect(canvas, (Rect){box.x, y - 4, box.width, 2}, colour);
        shape_rect(canvas, (Rect){box.x, y - 14, 2, 12}, colour);
        shape_rect(canvas, (Rect){box.x + box.width - 2, y - 14, 2, 12}, colour);
    } else if (!coord_equals(placement_travel(object), (Coord){0, 0})) {
        Rect far = area_on_canvas(display, area_moved(object.box, placement_travel(object)));
        shape_rect(canvas, far, colour_faded(COLOUR_PAPER, 0.5F * opacity));
        shape_frame(canvas, far, 1.5F, colour);
        draw_arrow(canvas, rect_centre(box), rect_centre(far), colour);
    }
    if (object.type)
        draw_links(display, object, selected);
    else
        draw_caption(display, *object_name(object) ? object_name(object) : "?", (Vec){box.x + 3, box.y - 4},
                     COLOUR_TEAL);
}

static void draw_guides_and_selection(StageDisplay *display)
{
    MapObjects objects = draft_objects(display->workspace->draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        bool selected = selection_has(&display->workspace->cursor.selection, object->json);
        draw_object_guides(display, *object, selected);
        if (selected)
            draw_outline(display->workspace->ui->canvas,
                         area_on_canvas(display, palette_extent(&display->workspace->palette, *object)),
                         COLOUR_GILT);
    }
    if (display->workspace->cursor.selection.cells.width > 0) {
        Rect cells = area_on_canvas(display, cells_in_pixels(display->workspace->cursor.selection.cells));
        shape_rect(display->workspace->ui->canvas, cells, colour_faded(COLOUR_GILT, 0.18F));
        draw_outline(display->workspace->ui->canvas, cells, COLOUR_GILT);
    }
}

static void draw_handles(StageDisplay *display)
{
    Canvas *canvas = display->workspace->ui->canvas;
    const Cursor *cursor = &display->workspace->cursor;
    MapObject object = cursor_selected(cursor);
    Handles handles = handles_of(display->workspace->draft, &display->workspace->palette, object);
    Handle near = {.at = {INT32_MIN, 0}};
    cursor_handle_under(cursor, viewport_handle_reach(display->viewport), &near);
    for (const Handle *handle = handles.items; handle < handles.items + handles.count; handle++) {
        Vec at = point_on_canvas(display, handle->at);
        bool is_link = handle->kind == HANDLE_LINK;
        if (handle->kind == HANDLE_VELOCITY)
            draw_arrow(canvas, point_on_canvas(display, area_centre(object.box)), at, COLOUR_TEAL);
        if (is_link && cursor->drag == DRAG_HANDLE && cursor->handle.kind == HANDLE_LINK &&
            cursor->handle.link == handle->link)
            draw_arrow(canvas, at, point_on_canvas(display, cursor->at), COLOUR_WIRE);
        if (is_link)
            draw_caption(display, TR(property_info(handle->link)->label), (Vec){at.x - 8, at.y - 12},
                         COLOUR_PLUM);
        float radius = coord_equals(near.at, handle->at) ? 9 : 7;
        shape_disc(canvas, at, radius, COLOUR_INK);
        shape_disc(canvas, at, radius - 1.5F, is_link ? COLOUR_CORAL : COLOUR_GILT);
        shape_disc(canvas, at, 1.5F, COLOUR_INK);
    }
}

static void draw_trail(const StageDisplay *display, const Trail *trail, float width, Colour colour)
{
    Canvas *canvas = display->workspace->ui->canvas;
    Rect near = rect_inset(VIEWPORT_RECT, -240);
    for (int32_t at = 0; at < trail->count; at++) {
        Vec here = point_on_canvas(display, trail->points[at].at);
        if (!rect_contains(near, here))
            continue;
        if (trail->points[at].joined)
            shape_line(canvas, point_on_canvas(display, trail->points[at - 1].at), here, width, colour);
        if (at + 1 == trail->count || !trail->points[at + 1].joined)
            shape_disc(canvas, here, width + 2, colour);
    }
}

static void draw_jump_arcs(StageDisplay *display)
{
    const Frame *frame = &display->workspace->preview.frame;
    Coord feet =
        placement_floor_at(display->workspace->draft, cell_centre(cell_of(display->workspace->cursor.at)));
    Coord under = cell_of(feet);
    // She takes off from the very edge, if she is at one.
    if (!tile_supports(
            tiles_at(display->workspace->draft, (Coord){under.x + display->viewport->direction, under.y})))
        feet.x += display->viewport->direction * TILE_PIXELS / 2;
    if (!display->workspace->preview.level || !tile_supports(tiles_at(display->workspace->draft, under)) ||
        abs_i32(feet.y - display->workspace->cursor.at.y) > 3 * TILE_PIXELS)
        return;
    for (int glides = 1; glides >= 0; glides--) {
        Colour colour = glides ? COLOUR_TEAL : COLOUR_PLUM;
        trail_simulate_jump(&display->jump, &frame->rules, &frame->tableau, feet,
                            display->viewport->direction, glides);
        if (display->jump.count < 2)
            continue;
        for (int32_t at = 1; at < display->jump.count; at++)
            shape_disc(display->workspace->ui->canvas, point_on_canvas(display, display->jump.points[at].at),
                       1.7F, colour);
        // The jump is labelled under its peak and the glide over its end, so that the two never meet.
        Vec point = point_on_canvas(
            display, display->jump.points[glides ? display->jump.count - 1 : display->jump.count / 2].at);
        draw_caption(display, glides ? TR("glide") : TR("jump"),
                     vec_add(point, glides ? (Vec){2, -14} : (Vec){-18, 34}), colour);
    }
}

static void draw_problems(const StageDisplay *display)
{
    const Problems *problems = &display->workspace->preview.problems;
    for (const Problem *problem = problems->list; problem < problems->list + problems->count; problem++) {
        if (!problem->placed)
            continue;
        Vec at = point_on_canvas(display, (Coord){problem->x, problem->y});
        shape_disc(display->workspace->ui->canvas, at, 11, COLOUR_PAPER);
        shape_disc(display->workspace->ui->canvas, at, 9, COLOUR_WIRE);
        ui_draw_figures(display->workspace->ui, "!",
                        (LabelStyle){{at.x, at.y + 5}, 14, COLOUR_PAPER, ALIGN_CENTRE, 0});
    }
}

static void draw_clipboard(StageDisplay *display)
{
    const Clipboard *clipboard = &display->workspace->cursor.clipboard;
    Area cells = cursor_paste_cells(&display->workspace->cursor);
    Canvas *canvas = display->workspace->ui->canvas;
    shape_rect(canvas, area_on_canvas(display, cells_in_pixels(cells)), colour_faded(COLOUR_PAPER, 0.5F));
    Area visible = camera_cells(display->viewport->camera, cells);
    for (int32_t layer = 0; layer < clipboard->layers; layer++)
        for (int32_t y = visible.y; y < visible.y + visible.height; y++)
            for (int32_t x = visible.x; x < visible.x + visible.width; x++) {
                Tile tile = tiles_of_gid(display->workspace->draft,
                                         clipboard_gid(clipboard, layer, (Coord){x - cells.x, y - cells.y}));
                shape_rect(canvas, area_on_canvas(display, cells_in_pixels((Area){x, y, 1, 1})),
                           colour_faded(tile_colour(tile), 0.75F));
            }
    for (int32_t at = 0; at < clipboard->object_count; at++) {
        MapObject object = clipboard->objects[at];
        const Brush *brush = palette_brush_of(&display->workspace->palette, object);
        if (brush && sprites_for_zoom(display))
            brush_sprites_draw_at(
                sprites_for_zoom(display), brush,
                area_on_canvas(display, area_moved(object.box, cell_corner((Coord){cells.x, cells.y}))),
                VIEWPORT_RECT, object_faces_left(object), 0.3F);
    }
    draw_outline(canvas, area_on_canvas(display, cells_in_pixels(cells)), COLOUR_GILT);
}

// What a press would do.
static void draw_tool_preview(StageDisplay *display)
{
    Cursor *cursor = &display->workspace->cursor;
    Handle handle;
    if (cursor->tool == TOOL_PASTE) {
        draw_clipboard(display);
    } else if (cursor_handle_under(cursor, viewport_handle_reach(display->viewport), &handle)) {
        return;
    } else if (cursor->tool == TOOL_SELECT || cursor->tool == TOOL_ERASE) {
        MapObject object = cursor_object_under(cursor);
        if (object.json)
            shape_frame(display->workspace->ui->canvas,
                        area_on_canvas(display, palette_extent(&display->workspace->palette, object)), 2,
                        cursor->tool == TOOL_ERASE ? COLOUR_WIRE : COLOUR_PAPER);
    } else if (!cursor->brush->type) {
        Coord cell = cell_of(cursor->at);
        shape_rect(display->workspace->ui->canvas,
                   area_on_canvas(display, cells_in_pixels(cells_between(cell, cell))),
                   colour_faded(tile_colour(cursor->brush->tile), 0.6F));
    } else if (cursor->brush->type->kind == THING_SET_PIECE) {
        if (!cursor_set_piece_under(cursor).json)
            draw_curtains(display,
                          placement_box(display->workspace->draft, cursor->brush, cursor->at, cursor->at),
                          0.45F);
    } else if (sprites_for_zoom(display)) {
        MapObject ghost = {
            .type = cursor->brush->type,
            .box = placement_box(display->workspace->draft, cursor->brush, cursor->at, cursor->at)};
        brush_sprites_draw_at(sprites_for_zoom(display), cursor->brush, area_on_canvas(display, ghost.box),
                              VIEWPORT_RECT, object_faces_left(ghost), 0.45F);
    }
}

static void draw_overlays(StageDisplay *display, bool focused)
{
    const Cursor *cursor = &display->workspace->cursor;
    bool idle = cursor->drag == DRAG_NONE;
    bool has_cursor = viewport_shows_cursor(display->viewport);
    Coord cell = cell_of(cursor->at);
    draw_grid(display);
    draw_trail(display, &display->workspace->trail, 5, colour_faded(COLOUR_PAPER, 0.8F));
    draw_trail(display, &display->workspace->trail, 2.5F,
               display->workspace->trail_failed ? COLOUR_WIRE : RGB(0xD9821A));
    draw_guides_and_selection(display);
    if (has_cursor && idle && !display->hides_jump)
        draw_jump_arcs(display);
    if (has_cursor && idle && focused)
        draw_tool_preview(display);
    draw_problems(display);
    if (has_cursor)
        draw_outline(display->workspace->ui->canvas,
                     rect_inset(area_on_canvas(display, cells_in_pixels(cells_between(cell, cell))), 1),
                     COLOUR_PAPER);
    draw_handles(display);
}

void stage_display_draw(StageDisplay *display, bool focused)
{
    Canvas *canvas = display->workspace->ui->canvas;
    Rect clip = canvas_clip(canvas, VIEWPORT_RECT);
    draw_stage(display);
    draw_overlays(display, focused);
    canvas_clip(canvas, clip);
}
