// The minimap. A wide room scrolls along a strip at the bottom; a tall one is shown whole at the side.
#include "screens/hud/hud_private.h"

#include "screens/ui/display_names.h"
#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/view.h"

enum { STRIP_TILES_ACROSS = 150, STRIP_TILES_DOWN = 22, LEDGE_HEIGHT = 2 };

typedef struct {
    const UiContext *ui;
    const Frame *frame;
    Box room;
    Box shown; // of the map
    Rect area; // of the canvas
} Minimap;

static Vec to_minimap(const Minimap *map, Point point)
{
    Box shown = map->shown;
    return (Vec){
        map->area.x + map->area.width * (float)(point.x - shown.left) / (float)(shown.right - shown.left),
        map->area.y + map->area.height * (float)(point.y - shown.top) / (float)(shown.bottom - shown.top)};
}

// Clipped to the minimap; it has no width if it is outside.
static Rect box_to_minimap(const Minimap *map, Box box)
{
    if (!box_overlaps(box, map->shown))
        return (Rect){0};
    Vec from = to_minimap(map, (Point){max_i32(box.left, map->shown.left), max_i32(box.top, map->shown.top)});
    Vec to = to_minimap(
        map, (Point){min_i32(box.right, map->shown.right), min_i32(box.bottom, map->shown.bottom)});
    return (Rect){from.x, from.y, fmaxf(1, to.x - from.x), fmaxf(LEDGE_HEIGHT, to.y - from.y)};
}

static bool is_visible(const Minimap *map, Point point)
{
    const Frame *frame = map->frame;
    return box_contains(map->shown, point) &&
           (frame->role == ROLE_UNDERSTUDY || view_lit(&frame->rules, &frame->tableau, point));
}

static void draw_floor(const Minimap *map, Box floor, Colour colour)
{
    Rect rect = box_to_minimap(map, floor);
    Point nearest = {clamp_i32(map->frame->tableau.tansy.body.at.x, floor.left, floor.right - 1),
                     floor.top - TILE / 2};
    // A floor behind a veil is a secret.
    bool veiled =
        level_tile(map->frame->rules.level, tile_of(box_centre(floor).x), tile_of(nearest.y)) == TILE_VEIL;
    nearest.x = clamp_i32(nearest.x, map->shown.left, map->shown.right - 1);
    if (rect.width > 0 && !veiled && is_visible(map, nearest))
        shape_rect(map->ui->canvas, rect, colour);
}

// Draws the ledges at height `y` that are on the minimap, at most one for each pixel. Returns how many.
static int32_t draw_ledge_row(const Minimap *map, Fixed y)
{
    const Level *level = map->frame->rules.level;
    Fixed pixel_width = (map->shown.right - map->shown.left) / (int32_t)map->area.width;
    int32_t drawn = 0;
    for (Fixed x = map->shown.left; x < map->shown.right; drawn++) {
        int32_t index = level_ledge_from(level, y, x);
        const Ledge *ledge = &level->ledges[index];
        if (index == level->ledge_count || ledge->y != y || ledge->left >= map->shown.right)
            break;
        bool board = level_tile(level, tile_of(ledge->left), tile_of(y)) == TILE_BOARD;
        draw_floor(map, (Box){ledge->left, y, ledge->right, y + 1}, board ? COLOUR_BRASS : COLOUR_INK);
        x = max_i32(ledge->right, ledge->left + pixel_width);
    }
    return drawn;
}

// A large stage can have 300,000 ledges, so the cost must depend on the minimap's size instead. Rows of tiles
// that share a line of the minimap are skipped once that is full.
static void draw_ledges(const Minimap *map)
{
    int32_t line = -1, drawn = 0;
    for (int32_t row = tile_of(map->shown.top); row * TILE < map->shown.bottom; row++) {
        int32_t at = (int32_t)to_minimap(map, (Point){map->shown.left, row * TILE}).y / LEDGE_HEIGHT;
        if (at != line)
            drawn = 0;
        line = at;
        if (drawn < (int32_t)map->area.width)
            drawn += draw_ledge_row(map, row * TILE);
    }
}

static void draw_cross(const UiContext *ui, Vec at, Colour colour)
{
    shape_line(ui->canvas, (Vec){at.x - 3, at.y - 3}, (Vec){at.x + 3, at.y + 3}, 1.6F, colour);
    shape_line(ui->canvas, (Vec){at.x - 3, at.y + 3}, (Vec){at.x + 3, at.y - 3}, 1.6F, colour);
}

static void draw_foe(const Minimap *map, int32_t type, Point feet, bool spawned)
{
    const ActorType *foe = &map->frame->rules.cast->types[type];
    Point middle = {feet.x, feet.y - foe->height / 2};
    if (foe->card == 0 || foe->jeers > 0 || !is_visible(map, middle))
        return;
    Vec at = to_minimap(map, middle);
    for (int layer = 0; layer < 2; layer++) {
        float size = (foe->boss ? 7.0F : 4.5F) - 1.4F * (float)layer;
        Vec corners[] = {
            {at.x, at.y - size}, {at.x + size * 0.7F, at.y}, {at.x, at.y + size}, {at.x - size * 0.7F, at.y}};
        shape_polygon(map->ui->canvas, corners, 4,
                      layer     ? COLOUR_CORAL
                      : spawned ? COLOUR_INK
                                : COLOUR_CORAL);
    }
}

static bool has_spawned(const Tableau *tableau, int32_t thing)
{
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        if (tableau->actors[slot].id && tableau->actors[slot].thing == thing)
            return true;
    return false;
}

// Two curtains, which are faint once it is won.
static void draw_set_piece(const Minimap *map, Box box, bool won)
{
    Rect rect = box_to_minimap(map, box);
    if (rect.width == 0)
        return;
    Colour colour = won ? COLOUR_FADED : COLOUR_PLUM;
    float drape = fminf(6, rect.width / 3);
    shape_rect(map->ui->canvas, rect, colour_faded(won ? COLOUR_FADED : COLOUR_CORAL, 0.25F));
    shape_rect(map->ui->canvas, (Rect){rect.x, rect.y, rect.width, 2}, colour);
    for (int side = 0; side < 2; side++) {
        float x = side ? rect.x + rect.width : rect.x;
        Vec corners[] = {{x, rect.y}, {side ? x - drape : x + drape, rect.y}, {x, rect.y + rect.height}};
        shape_polygon(map->ui->canvas, corners, COUNT_OF(corners), colour);
    }
}

static void draw_things(const Minimap *map)
{
    const Frame *frame = map->frame;
    const Level *level = frame->rules.level;
    for (int32_t index = 0; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        if (!box_overlaps(thing->sweep, map->shown) || !thing_enabled(&frame->rules, &frame->tableau, index))
            continue;
        Box box = thing_box(&frame->rules, &frame->tableau, index);
        Point foot = {box_centre(box).x, box.bottom - TILE};
        Vec at = to_minimap(map, foot);
        bool spent = thing_spent(&frame->tableau, index);
        if (machine_of(thing->kind)->floor == FLOOR_PLATFORM &&
            machine_supports(&frame->rules, &frame->tableau, index, false)) {
            draw_floor(map, (Box){box.left, box.top, box.right, box.top + 1}, COLOUR_TEAL);
        } else if (thing->kind == THING_SET_PIECE) {
            draw_set_piece(map, box, spent);
        } else if (thing->kind == THING_PUPPET && thing->wave == 0 && !spent &&
                   !has_spawned(&frame->tableau, index)) {
            draw_foe(map, thing->actor_type, box_feet(box), false);
        } else if (thing->kind == THING_CHALK_MARK && box_contains(map->shown, foot)) {
            if (spent)
                shape_disc(map->ui->canvas, (Vec){at.x, at.y - 3}, 5.5F, COLOUR_TEAL);
            draw_cross(map->ui, (Vec){at.x, at.y - 3}, spent ? COLOUR_PAPER : COLOUR_INK);
        } else if (thing->kind == THING_EXIT && box_contains(map->shown, foot)) {
            shape_disc(map->ui->canvas, (Vec){at.x, at.y - 7}, 4, COLOUR_PLUM);
            shape_rect(map->ui->canvas, (Rect){at.x - 4, at.y - 7, 8, 9}, COLOUR_PLUM);
        }
    }
}

static void draw_players(const Minimap *map)
{
    const Tableau *tableau = &map->frame->tableau;
    Canvas *canvas = map->ui->canvas;
    if (tableau->glove.present) {
        Vec at = to_minimap(map, glove_position(tableau));
        shape_polygon(canvas, (Vec[]){{at.x - 4, at.y - 5}, {at.x + 4, at.y - 5}, {at.x, at.y + 3}}, 3,
                      COLOUR_PLUM);
    }
    Vec at = to_minimap(map, tableau->tansy.body.at);
    at.y = clamp_float(at.y, map->area.y + 8, map->area.y + map->area.height);
    shape_polygon(canvas, (Vec[]){{at.x, at.y - 10}, {at.x + 5, at.y}, {at.x - 5, at.y}}, 3, COLOUR_INK);
    shape_polygon(canvas, (Vec[]){{at.x, at.y - 7.5F}, {at.x + 3, at.y - 1}, {at.x - 3, at.y - 1}}, 3,
                  COLOUR_MARIGOLD);
    shape_ellipse(canvas, (Vec){at.x, at.y - 10}, (Vec){6, 3}, COLOUR_TEAL);
}

static void draw_contents(const Minimap *map)
{
    const Tableau *tableau = &map->frame->tableau;
    shape_rect(map->ui->canvas, box_to_minimap(map, view_box(tableau)), RGB(0xF0CF9A));
    draw_ledges(map);
    draw_things(map);
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_active(actor))
            draw_foe(map, actor->type, actor->body.at, true);
    draw_players(map);
}

// Narrows the range from `*low` to `*high` to `length`, centred on `middle` if it can be.
static void narrow_to(Fixed *low, Fixed *high, Fixed middle, Fixed length)
{
    if (*high - *low <= length)
        return;
    *low = clamp_i32(middle - length / 2, *low, *high - length);
    *high = *low + length;
}

// How far across the room Tansy is.
static void draw_progress(const Minimap *map, Rect line)
{
    float share = (float)(map->frame->tableau.tansy.body.at.x - map->room.left) /
                  (float)(map->room.right - map->room.left);
    shape_rect(map->ui->canvas, line, COLOUR_BUFF);
    line.width *= clamp_float(share, 0, 1);
    shape_rect(map->ui->canvas, line, COLOUR_PLUM);
}

void minimap_draw(const UiContext *ui, const Frame *frame)
{
    const Level *level = frame->rules.level;
    const char *heading = stage_text(level->heading.title);
    Box room = level->rooms[frame->tableau.room].box;
    Minimap map = {.ui = ui, .frame = frame, .room = room, .shown = room};
    if (room.bottom - room.top > room.right - room.left) {
        Rect panel = {1204, 176, 66, 384};
        canvas_opacity(ui->canvas, hud_opacity_over(frame, panel));
        ui_draw_panel(ui, panel, COLOUR_CREAM);
        ui_draw_label(ui, heading, (LabelStyle){{1237, 197}, 12, COLOUR_PLUM, ALIGN_CENTRE, 52});
        map.area = (Rect){1210, 208, 54, 340};
    } else {
        Point middle = box_centre(view_box(&frame->tableau));
        narrow_to(&map.shown.left, &map.shown.right, middle.x + 20 * TILE, STRIP_TILES_ACROSS * TILE);
        narrow_to(&map.shown.top, &map.shown.bottom, middle.y, STRIP_TILES_DOWN * TILE);
        ui_draw_art_with_shadow(ui, ui->art[UI_ART_STRIP], (Placement){.at = {380, 676}});
        ui_draw_label(ui, heading, (LabelStyle){{421, 698}, 14, COLOUR_PLUM, ALIGN_CENTRE, 52});
        draw_progress(&map, (Rect){396, 703, 50, 3});
        map.area = (Rect){462, 682, 420, 29};
    }
    if (level->rooms[frame->tableau.room].dark && frame->role != ROLE_UNDERSTUDY)
        shape_rect(ui->canvas, map.area, RGB(0x7E7499));
    draw_contents(&map);
    canvas_opacity(ui->canvas, 1);
}
