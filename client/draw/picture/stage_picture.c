#include "draw/picture/stage_picture.h"

#include "draw/scenery/stage_view.h"
#include "draw/text.h"
#include "sim/actor.h"
#include "sim/stage.h"
#include "sim/view.h"

#include <stdlib.h>

// In stage pixels.
enum { ROW_WIDTH = 4 * CANVAS_WIDTH, GUTTER = 40, SKY_KEPT = 280, MARKER_CELL = 60 };
enum { PANEL_CAP = 512, PICTURE_PIXELS_MAX = 200 * 1000 * 1000 };

// A stretch of one room, and where its corner goes in the picture.
typedef struct {
    int32_t room;
    SDL_Rect on_map;
    SDL_Point at;
} Panel;

typedef struct {
    int count, width, height;
    Panel panels[PANEL_CAP];
} Layout;

static bool begin_frame(const Rules *rules, Frame *frame, Error *error)
{
    StageState *stage = calloc(1, sizeof *stage);
    if (!stage) {
        error_set(error, "no memory to start the stage");
        return false;
    }
    stage_begin(rules, stage, 1);
    *frame = (Frame){.rules = *rules, .role = ROLE_HERO, .tableau = stage->tableau, .fraction = 1};
    frame->tableau.match.phase = PHASE_PLAY;
    free(stage);
    return true;
}

static void spawn_puppets(Frame *frame, int32_t last_wave)
{
    Tableau *tableau = &frame->tableau;
    const Level *level = frame->rules.level;
    Box reach = box_grown(view_box(tableau), PX(160), PX(160));
    SDL_memset(tableau->actors, 0, sizeof tableau->actors);
    tableau->cut++;
    for (int32_t index = 0; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        if (thing->kind != THING_PUPPET || thing->wave > last_wave ||
            !thing_enabled(&frame->rules, tableau, index))
            continue;
        Point feet = box_feet(thing_box(&frame->rules, tableau, index));
        Actor *actor = box_contains(reach, feet)
                           ? actor_spawn(&frame->rules, tableau, thing->actor_type, feet, thing->facing)
                           : NULL;
        if (actor) {
            actor->thing = index;
            actor->pose = POSE_STAND;
            actor->body.footing = FOOTING_SOLID;
        }
    }
}

bool stage_picture_make_frame(const Rules *rules, int32_t tick, Point feet, Frame *frame, Error *error)
{
    int32_t room = level_room_at(rules->level, feet);
    if (room == NO_ROOM)
        return error_set(error, "(%d, %d) is outside the stage", fixed_to_pixels(feet.x),
                         fixed_to_pixels(feet.y));
    if (!begin_frame(rules, frame, error))
        return false;
    frame->tableau.tick = tick;
    frame->tableau.room = room;
    frame->tableau.tansy.body = (Body){.at = feet, .footing = FOOTING_SOLID};
    view_cut(rules, &frame->tableau);
    spawn_puppets(frame, 1);
    return true;
}

// How many markers share this one's cell, or 0 if an earlier one does.
static int markers_in_cell(PictureMarkers markers, int index)
{
    int count = 0;
    for (int other = 0; other < markers.count; other++) {
        Vec a = markers.places[index];
        Vec b = markers.places[other];
        if (floorf(a.x / MARKER_CELL) != floorf(b.x / MARKER_CELL) ||
            floorf(a.y / MARKER_CELL) != floorf(b.y / MARKER_CELL))
            continue;
        if (other < index)
            return 0;
        count++;
    }
    return count;
}

void stage_picture_draw_markers(Canvas *canvas, const Frame *frame, PictureMarkers markers)
{
    Vec before = canvas_shift(canvas, vec_scaled(vec_of_point(frame->tableau.view), -1));
    Rect room = rect_of_box(frame->rules.level->rooms[frame->tableau.room].box);
    for (int index = 0; index < markers.count; index++) {
        Vec at = markers.places[index];
        int count = fabsf(at.x - fixed_to_float(frame->tableau.view.x)) < 2 * CANVAS_WIDTH
                        ? markers_in_cell(markers, index)
                        : 0;
        if (count == 0)
            continue;
        float radius = 20 + 4 * sqrtf((float)count);
        // A fall is recorded just below the room, so its marker is moved up into view.
        if (at.y < room.y + room.height + FLOOR_DEPTH)
            at.y = fminf(at.y, room.y + room.height - radius - 4);
        char label[16];
        SDL_snprintf(label, sizeof label, "%d", count);
        shape_disc(canvas, at, radius + 4, COLOUR_PAPER);
        shape_disc(canvas, at, radius, COLOUR_WIRE);
        text_draw(
            canvas, label, (Vec){at.x, at.y + 11},
            (TextStyle){.face = FACE_FIGURES, .size = 30, .colour = COLOUR_PAPER, .align = ALIGN_CENTRE});
    }
    canvas_shift(canvas, before);
}

// A tag under each slot of a set piece gives its wave, and is pale for a spare one, which is also outlined.
static void draw_slot(Canvas *canvas, const Frame *frame, int32_t index)
{
    const Thing *thing = &frame->rules.level->things[index];
    Rect box = rect_of_box(thing_box(&frame->rules, &frame->tableau, index));
    Vec at = vec_add(rect_foot(box),
                     (Vec){0, thing->wave == 0 && machine_of(thing->kind)->floor == FLOOR_HATCH ? 56 : 26});
    Colour ink = thing->spare ? COLOUR_PLUM : COLOUR_PAPER;
    char label[16] = "M";
    if (thing->wave != 0)
        SDL_snprintf(label, sizeof label, "%d", thing->wave);
    if (thing->spare)
        shape_frame(canvas, box, 3, colour_faded(COLOUR_PLUM, 0.7F));
    shape_disc(canvas, at, 23, ink);
    shape_disc(canvas, at, 20, thing->spare ? COLOUR_PAPER : COLOUR_PLUM);
    text_draw(canvas, label, (Vec){at.x, at.y + 10},
              (TextStyle){.face = FACE_FIGURES, .size = 27, .colour = ink, .align = ALIGN_CENTRE});
}

static void draw_set_pieces(Canvas *canvas, const Frame *frame)
{
    const Level *level = frame->rules.level;
    Vec before = canvas_shift(canvas, vec_scaled(vec_of_point(frame->tableau.view), -1));
    for (const SetPiece *piece = level->set_pieces; piece < level->set_pieces + level->set_piece_count;
         piece++) {
        shape_frame(canvas, rect_of_box(level->things[piece->thing].box), 5, COLOUR_PLUM);
        for (int32_t slot = 0; slot < piece->slot_count; slot++)
            draw_slot(canvas, frame, piece->slots[slot]);
    }
    canvas_shift(canvas, before);
}

// Leaves off the empty sky over a stretch.
static SDL_Rect without_sky(const Level *level, SDL_Rect stretch)
{
    int bottom = stretch.y + stretch.h;
    int top = bottom - CANVAS_HEIGHT + SKY_KEPT;
    Box within = {PX(stretch.x), PX(stretch.y), PX(stretch.x + stretch.w), PX(bottom)};
    for (int32_t row = tile_of(within.top) + 1; row * TILE_PIXELS < top; row++)
        for (int32_t column = tile_of(within.left); column < tile_of(within.right); column++)
            if (tile_supports(level_tile(level, column, row)) &&
                !tile_supports(level_tile(level, column, row - 1)))
                top = row * TILE_PIXELS;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (box_overlaps(thing->box, within))
            top = min_i32(top, fixed_to_pixels(thing->box.top) + SKY_KEPT / 2);
    top = max_i32(stretch.y, top - SKY_KEPT);
    return (SDL_Rect){stretch.x, top, stretch.w, bottom - top};
}

static bool lay_out(const Level *level, Layout *layout)
{
    SDL_Point next = {0, 0};
    for (int32_t room = 0; room < level->room_count; room++) {
        Box box = level->rooms[room].box;
        for (int x = fixed_to_pixels(box.left); x < fixed_to_pixels(box.right); x += ROW_WIDTH) {
            SDL_Rect stretch = {x, fixed_to_pixels(box.top),
                                min_i32(ROW_WIDTH, fixed_to_pixels(box.right) - x),
                                fixed_to_pixels(box.bottom - box.top)};
            stretch = without_sky(level, stretch);
            if (next.x + stretch.w > ROW_WIDTH)
                next = (SDL_Point){0, layout->height + GUTTER};
            if (layout->count == PANEL_CAP)
                return false;
            layout->panels[layout->count++] = (Panel){room, stretch, next};
            layout->width = max_i32(layout->width, next.x + stretch.w);
            layout->height = max_i32(layout->height, next.y + stretch.h);
            next.x += stretch.w + GUTTER;
        }
    }
    return true;
}

static SDL_Rect scaled(SDL_Rect rect, float scale)
{
    return (SDL_Rect){(int)((float)rect.x * scale), (int)((float)rect.y * scale),
                      (int)ceilf((float)rect.w * scale), (int)ceilf((float)rect.h * scale)};
}

static void label_view(Canvas *canvas, Point view)
{
    char label[48];
    SDL_snprintf(label, sizeof label, "%d, %d", fixed_to_pixels(view.x),
                 fixed_to_pixels(view.y) + CANVAS_HEIGHT);
    text_draw(canvas, label, (Vec){8, CANVAS_HEIGHT - 10},
              (TextStyle){.face = FACE_FIGURES, .size = 28, .colour = COLOUR_CREAM, .edge = COLOUR_INK});
}

static bool draw_panel(Canvas *canvas, StageRenderer *renderer, Frame *frame, PictureMarkers markers,
                       const Panel *panel, SDL_Surface *picture, Error *error)
{
    SDL_Rect map = panel->on_map;
    SDL_Rect clip = scaled((SDL_Rect){panel->at.x, panel->at.y, map.w, map.h}, canvas_scale(canvas));
    SDL_SetClipRect(picture, &clip);
    frame->tableau.room = panel->room;
    for (int y = map.y + map.h - CANVAS_HEIGHT; y > map.y - CANVAS_HEIGHT; y -= CANVAS_HEIGHT) {
        for (int x = map.x; x < map.x + map.w; x += CANVAS_WIDTH) {
            frame->tableau.view = (Point){PX(x), PX(y)};
            spawn_puppets(frame, WAVE_CAP);
            canvas_begin(canvas);
            if (!stage_renderer_draw_overview(renderer, frame, error))
                return false;
            draw_set_pieces(canvas, frame);
            stage_picture_draw_markers(canvas, frame, markers);
            label_view(canvas, frame->tableau.view);
            SDL_Surface *view = canvas_capture(canvas);
            if (!view)
                return error_set(error, "no memory for the picture");
            SDL_Rect to = scaled((SDL_Rect){panel->at.x + x - map.x, panel->at.y + y - map.y, 0, 0},
                                 canvas_scale(canvas));
            SDL_BlitSurface(view, NULL, picture, &to);
            SDL_FreeSurface(view);
        }
    }
    return true;
}

SDL_Surface *stage_picture_draw_all(Canvas *canvas, StageRenderer *renderer, const Rules *rules,
                                    PictureMarkers markers, Error *error)
{
    Layout layout = {0};
    bool fits = lay_out(rules->level, &layout);
    SDL_Rect size = scaled((SDL_Rect){0, 0, layout.width, layout.height}, canvas_scale(canvas));
    if (!fits || (int64_t)size.w * size.h > PICTURE_PIXELS_MAX) {
        error_set(error, "stage %s is too large for one picture at this zoom", rules->level->name);
        return NULL;
    }
    Frame frame;
    if (!begin_frame(rules, &frame, error))
        return NULL;
    frame.role = ROLE_AUDIENCE;
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 24, SDL_PIXELFORMAT_RGB24);
    bool drawn = picture || error_set(error, "no memory for the picture");
    for (int i = 0; drawn && i < layout.count; i++)
        drawn = draw_panel(canvas, renderer, &frame, markers, &layout.panels[i], picture, error);
    if (drawn)
        return picture;
    SDL_FreeSurface(picture);
    return NULL;
}
