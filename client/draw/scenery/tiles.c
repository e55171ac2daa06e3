#include "draw/scenery/tiles.h"

// ---- Passes over the visible tiles ----

// The masks hold a bit for each kind of Tile.
typedef struct {
    const StageView *view;
    uint32_t paints;
    uint32_t joins; // no edge is drawn against these
} Pass;

typedef bool TileTest(const Pass *pass, int32_t column, int32_t row);
typedef void DrawRun(const Pass *pass, Rect run);

// The map's edge tiles go on for ever, and a scripted scene has a bare floor.
static Tile tile_seen(const StageView *view, int32_t column, int32_t row)
{
    if (!view->level)
        return tile_edge(row) >= view->floor_y ? TILE_SOLID : TILE_EMPTY;
    const Level *level = view->level;
    return level_tile(level, clamp_i32(column, 0, level->width - 1), clamp_i32(row, 0, level->height - 1));
}

static bool is_painted(const Pass *pass, int32_t column, int32_t row)
{
    return pass->paints >> tile_seen(pass->view, column, row) & 1;
}

static bool is_open(const Pass *pass, int32_t column, int32_t row)
{
    return !(pass->joins >> tile_seen(pass->view, column, row) & 1);
}

// Above the stage's own floor.
static bool is_raised(const Pass *pass, int32_t row)
{
    return tile_edge(row) < pass->view->floor_y;
}

// Draws each horizontal run of tiles that pass the test. Runs are cut off just outside the view.
static void pass_each_run(const Pass *pass, TileTest *belongs, DrawRun *draw)
{
    Rect camera = rect_grown(pass->view->camera, TILE_PIXELS, TILE_PIXELS);
    int32_t last = tile_at(camera.x + camera.width);
    for (int32_t row = tile_at(camera.y); row <= tile_at(camera.y + camera.height); row++) {
        for (int32_t column = tile_at(camera.x); column <= last; column++) {
            int32_t start = column;
            while (column <= last && belongs(pass, column, row))
                column++;
            if (column > start)
                draw(pass, (Rect){tile_edge(start), tile_edge(row), tile_edge(column - start), TILE_PIXELS});
        }
    }
}

// ---- Solid ground and veils ----

#define EDGE_WOOD RGB(0x8A5232)

enum { POST_WIDTH = 8, TOP_DEPTH = 16 };

static bool is_floor(const Pass *pass, int32_t column, int32_t row)
{
    return !is_raised(pass, row) && is_painted(pass, column, row);
}

static bool is_wall(const Pass *pass, int32_t column, int32_t row)
{
    return is_raised(pass, row) && is_painted(pass, column, row);
}

// The floor's own drawing has its boards.
static bool has_top(const Pass *pass, int32_t column, int32_t row)
{
    return is_painted(pass, column, row) && is_open(pass, column, row - 1) &&
           tile_seen(pass->view, column, row - 1) != TILE_DROP && tile_edge(row) != pass->view->floor_y;
}

static bool has_underside(const Pass *pass, int32_t column, int32_t row)
{
    return is_wall(pass, column, row) && (is_open(pass, column, row + 1) || !is_raised(pass, row + 1));
}

static void draw_floor(const Pass *pass, Rect run)
{
    const StageView *view = pass->view;
    Sprite *floor = view->set->ground.floor;
    float top = view->floor_y - sprite_anchor(floor).y;
    if (run.y == view->floor_y)
        run = (Rect){run.x, top, run.width, run.y + run.height - top};
    sprite_draw_tiled(view->canvas, floor, run, (Vec){0, top}, COLOUR_WHITE);
}

static void draw_wall(const Pass *pass, Rect run)
{
    sprite_draw_tiled(pass->view->canvas, pass->view->set->ground.fill, run, (Vec){0, pass->view->floor_y},
                      COLOUR_WHITE);
}

static void draw_underside(const Pass *pass, Rect run)
{
    Canvas *canvas = pass->view->canvas;
    float y = run.y + run.height;
    bool stands = y == pass->view->floor_y;
    shape_gradient(canvas, (Rect){run.x, y, run.width, stands ? 9 : 18}, colour_faded(COLOUR_SHADOW, 0.35F),
                   colour_faded(COLOUR_SHADOW, 0));
    if (!stands)
        shape_rect(canvas, (Rect){run.x, y, run.width, 2.5F}, COLOUR_CREAM);
    shape_rect(canvas, (Rect){run.x, y - POST_WIDTH, run.width, POST_WIDTH}, COLOUR_INK);
    shape_rect(canvas, (Rect){run.x, y - POST_WIDTH + 1, run.width, POST_WIDTH - 2.5F}, EDGE_WOOD);
}

// The cream and ink of a cut edge, on the `side` (-1 or 1) of x.
static void draw_cut_edge(Canvas *canvas, float x, int32_t side, float top, float height)
{
    shape_rect(canvas, (Rect){side < 0 ? x - 3 : x, top, 3, height}, COLOUR_CREAM);
    shape_rect(canvas, (Rect){side < 0 ? x : x - 2, top, 2, height}, COLOUR_INK);
}

// One tile's length of the timber that edges ground, just inside its `side` at x.
static void draw_upright(Canvas *canvas, float x, int32_t side, float top)
{
    Rect post = {side < 0 ? x : x - POST_WIDTH - 1, top, POST_WIDTH + 1, TILE_PIXELS};
    shape_rect(canvas, post, COLOUR_INK);
    shape_rect(canvas, rect_grown(post, -1, 0), EDGE_WOOD);
    shape_rect(canvas, (Rect){post.x + 3.5F - (float)side / 2, top + 27, 2, 2}, COLOUR_GILT);
}

static void draw_top(const Pass *pass, Rect run)
{
    Canvas *canvas = pass->view->canvas;
    Sprite *sprite = pass->view->set->ground.top;
    Rect strip = {run.x, run.y - sprite_anchor(sprite).y, run.width, sprite_size(sprite).y};
    sprite_draw_tiled(canvas, sprite, strip, (Vec){0, strip.y}, COLOUR_WHITE);
    shape_rect(canvas, (Rect){run.x, strip.y - 2, run.width, 2}, COLOUR_CREAM);
    int32_t row = tile_at(run.y);
    float height = run.y + TOP_DEPTH - strip.y + 2;
    for (int32_t side = -1; side <= 1; side += 2) {
        float x = side < 0 ? run.x : run.x + run.width;
        int32_t beyond = tile_at(x + (float)side);
        if (is_open(pass, beyond, row)) {
            draw_cut_edge(canvas, x, side, strip.y - 2, height);
        } else if (!is_open(pass, beyond, row - 1)) {
            // The upright of a higher step comes down past this one's border, to finish it.
            draw_upright(canvas, x, -side, run.y);
            shape_rect(
                canvas,
                (Rect){side < 0 ? x - POST_WIDTH - 1 : x, run.y + TILE_PIXELS - 1.5F, POST_WIDTH + 1, 1.5F},
                COLOUR_INK);
        }
    }
}

static void draw_side(const Pass *pass, int32_t column, int32_t row, int32_t side)
{
    const StageView *view = pass->view;
    float x = tile_edge(column + (side > 0));
    float y = tile_edge(row);
    if (!is_raised(pass, row)) {
        float behind = y == view->floor_y ? sprite_anchor(view->set->ground.floor).y : 0;
        draw_cut_edge(view->canvas, x, side, y - behind, TILE_PIXELS + behind);
        return;
    }
    stage_view_draw_side_shade(view, x, side > 0 ? 20 : -8, y, y + TILE_PIXELS,
                               colour_faded(COLOUR_SHADOW, 0.28F));
    draw_upright(view->canvas, x, side, y);
    draw_cut_edge(view->canvas, x, side, y, TILE_PIXELS);
}

static void draw_sides(const Pass *pass, Rect run)
{
    int32_t row = tile_at(run.y);
    int32_t ends[] = {tile_at(run.x), tile_at(run.x + run.width) - 1};
    for (int32_t side = -1; side <= 1; side += 2)
        if (is_open(pass, ends[side > 0] + side, row))
            draw_side(pass, ends[side > 0], row, side);
}

static void draw_pass(const Pass *pass)
{
    pass_each_run(pass, is_floor, draw_floor);
    pass_each_run(pass, is_wall, draw_wall);
    pass_each_run(pass, has_underside, draw_underside);
    pass_each_run(pass, is_painted, draw_sides);
    pass_each_run(pass, has_top, draw_top);
}

void tiles_draw_solid(const StageView *view, float veils_open)
{
    const uint32_t solid = 1U << TILE_SOLID;
    draw_pass(&(Pass){view, solid, veils_open > 0 ? solid : solid | 1U << TILE_VEIL});
}

// A corner comes unstuck beside each way in, at the height of her head.
static void draw_peeling_corners(const Pass *pass, Rect run)
{
    int32_t row = tile_at(run.y);
    int32_t ends[] = {tile_at(run.x), tile_at(run.x + run.width) - 1};
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t column = ends[side > 0];
        bool from_beside = is_open(pass, column + side, row) && !is_painted(pass, column, row + 1);
        bool from_above = side > 0 && is_open(pass, column, row - 1) && !is_open(pass, column + 1, row);
        Vec at = {tile_edge(column) + 20 - (float)side * 6, run.y + (from_beside ? 14 : 34)};
        if (from_beside || from_above)
            prop_draw(
                pass->view, PROP_SPRITE_PEEL,
                (Placement){.at = at, .flip = side < 0, .turn = 5 * stage_view_wave(pass->view, 1.3F, 0)});
    }
}

void tiles_draw_veils(const StageView *view, float veils_open)
{
    Pass pass = {view, 1U << TILE_VEIL, 1U << TILE_VEIL | 1U << TILE_SOLID};
    float before = canvas_opacity(view->canvas, view->is_overview ? 0.55F : 1 - 0.8F * veils_open);
    draw_pass(&pass);
    pass_each_run(&pass, is_painted, draw_peeling_corners);
    canvas_opacity(view->canvas, before);
}

// ---- Gaps in the floor, water and dry drops ----

enum { POST_ROWS = 5, SURF_BELOW_BRINK = 4, DEEP_ABOVE_BRINK = 26, PINS_BELOW_FLOOR = 24 };
// A larger hollow in the ground gets no sandbank.
enum { DIP_COLUMNS = 20, DIP_ROWS = 5, SAND_STEP = 5 };

static void draw_water(const StageView *view, Sprite *sprite, Rect run, float phase)
{
    Vec corner = {16 * stage_view_wave(view, 2.6F, phase + 0.25F),
                  run.y + 4 * stage_view_wave(view, 2.6F, phase)};
    Vec size = sprite_size(sprite);
    float foot = corner.y + size.y - 1;
    sprite_draw_tiled(view->canvas, sprite, (Rect){run.x, corner.y, run.width, size.y}, corner, COLOUR_WHITE);
    sprite_draw_region(view->canvas, sprite, (Rect){2, size.y - 3, 2, 2},
                       (Rect){run.x, foot, run.width, view->floor_y + FLOOR_DEPTH - foot}, COLOUR_WHITE);
}

static void draw_deep(const Pass *pass, Rect run)
{
    run.y -= DEEP_ABOVE_BRINK;
    draw_water(pass->view, pass->view->set->ground.under, run, 0);
}

static void draw_surf(const Pass *pass, Rect run)
{
    run.y += SURF_BELOW_BRINK;
    draw_water(pass->view, pass->view->set->ground.surf, run, 0.5F);
}

// Of the floor's first row: the columns in which it does not go all the way down.
static bool is_gap(const Pass *pass, int32_t column, int32_t row)
{
    if (tile_edge(row) != pass->view->floor_y)
        return false;
    for (int32_t below = row; below < row + FLOOR_DEPTH / TILE_PIXELS; below++)
        if (tile_seen(pass->view, column, below) != TILE_SOLID)
            return true;
    return false;
}

static void draw_under_stage(const Pass *pass, Rect run)
{
    Sprite *under = pass->view->set->ground.under;
    Rect area = {run.x, run.y - sprite_anchor(under).y, run.width, sprite_size(under).y};
    sprite_draw_tiled(pass->view->canvas, under, area, (Vec){0, area.y}, COLOUR_WHITE);
}

static bool is_brink(const Pass *pass, int32_t column, int32_t row)
{
    return is_painted(pass, column, row) && !is_painted(pass, column, row - 1);
}

static bool is_raised_drop(const Pass *pass, int32_t column, int32_t row)
{
    return is_raised(pass, row) && is_painted(pass, column, row);
}

static bool is_raised_brink(const Pass *pass, int32_t column, int32_t row)
{
    return is_raised(pass, row) && is_brink(pass, column, row);
}

static void draw_dark(const Pass *pass, Rect run)
{
    shape_rect(pass->view->canvas, run, COLOUR_DEPTHS);
}

static void draw_dark_brink(const Pass *pass, Rect run)
{
    run = (Rect){run.x, run.y - 12, run.width, 12};
    shape_gradient(pass->view->canvas, run, colour_faded(COLOUR_DEPTHS, 0), COLOUR_DEPTHS);
}

// A striped post stands at the edge of every dry drop, so that no shadow passes for one.
static void draw_posts(const Pass *pass, Rect run)
{
    for (int side = -1; side <= 1; side += 2) {
        float x = (side < 0 ? run.x : run.x + run.width) + 3 * (float)side;
        int32_t row = tile_at(run.y);
        if (tile_seen(pass->view, tile_at(x), row) != TILE_SOLID)
            continue;
        while (row > tile_at(run.y) - POST_ROWS && tile_seen(pass->view, tile_at(x), row - 1) == TILE_SOLID)
            row--;
        if (tile_seen(pass->view, tile_at(x), row - 1) != TILE_SOLID)
            prop_draw(pass->view, PROP_SPRITE_TRAP_POST, (Placement){.at = {x, tile_edge(row)}});
    }
}

// A hole right through the floor is a pit, even with no drop tile in it.
static bool is_hole(const Pass *pass, int32_t column, int32_t row)
{
    int32_t lowest = row + FLOOR_DEPTH / TILE_PIXELS - 1;
    return tile_edge(row) == pass->view->floor_y && tile_seen(pass->view, column, lowest) == TILE_EMPTY;
}

static bool is_floor_pit(const Pass *pass, int32_t column, int32_t row)
{
    return is_gap(pass, column, row) && tile_seen(pass->view, column, row) != TILE_SOLID &&
           !is_painted(pass, column, row - 1) &&
           (is_hole(pass, column, row) || is_painted(pass, column, row + FLOOR_DEPTH / TILE_PIXELS - 1));
}

// Whether a wall is near on that side, with whole floor all the way to it.
static bool meets_wall(const StageView *view, int32_t column, int32_t row, int32_t step,
                       int32_t *columns_left)
{
    for (; *columns_left > 0; --*columns_left, column += step) {
        if (tile_seen(view, column, row) == TILE_SOLID)
            return true;
        if (tile_seen(view, column, tile_at(view->floor_y)) != TILE_SOLID)
            break;
    }
    return false;
}

static bool is_dry_dip(const Pass *pass, int32_t column, int32_t row)
{
    const StageView *view = pass->view;
    int32_t columns_left = DIP_COLUMNS;
    return is_raised(pass, row) && !is_raised(pass, row + DIP_ROWS) &&
           tile_seen(view, column, row) != TILE_SOLID && meets_wall(view, column, row, -1, &columns_left) &&
           meets_wall(view, column, row, 1, &columns_left);
}

#define SAND RGB(0xE6C88C)
#define SAND_SHADE RGB(0xBF9A5E)

// Well below the ground on either side, and never level, or it would pass for a bridge.
static Vec sand_crest(float x, float tile_top)
{
    return (Vec){x, tile_top + 21 + 7 * sinf(x / 47) + 4 * sinf(x / 23)};
}

static void draw_sand_tile(const Pass *pass, int32_t column, int32_t row)
{
    Canvas *canvas = pass->view->canvas;
    Rect tile = {tile_edge(column), tile_edge(row), TILE_PIXELS, TILE_PIXELS};
    float foot = tile.y + tile.height;
    if (is_dry_dip(pass, column, row - 1)) {
        shape_rect(canvas, tile, SAND);
        for (int32_t grain = 0; grain < 3; grain++) {
            int32_t seed = (column * 31 + row) * 6 + grain;
            shape_rect(canvas, (Rect){tile.x + 34 * scatter(seed), tile.y + 36 * scatter(seed + 3), 5, 2},
                       SAND_SHADE);
        }
        return;
    }
    for (int32_t step = 0; step < TILE_PIXELS; step += SAND_STEP) {
        Vec from = sand_crest(tile.x + (float)step, tile.y);
        Vec to = sand_crest(from.x + SAND_STEP, tile.y);
        float top = (from.y + to.y) / 2;
        shape_rect(canvas, (Rect){from.x, roundf(top), SAND_STEP, foot - roundf(top)}, SAND);
        shape_line(canvas, from, to, 4, COLOUR_CREAM);
        shape_line(canvas, vec_add(from, (Vec){0, 2}), vec_add(to, (Vec){0, 2}), 1.2F, SAND_SHADE);
    }
}

// Against the painted waves a safe dip would pass for water, so a sandbank stands behind it.
static void draw_sandbank(const Pass *pass, Rect run)
{
    for (int32_t column = tile_at(run.x); column < tile_at(run.x + run.width); column++)
        draw_sand_tile(pass, column, tile_at(run.y));
}

void tiles_draw_depths(const StageView *view)
{
    Pass drops = {view, 1U << TILE_DROP, 0};
    pass_each_run(&drops, is_gap, draw_under_stage);
    if (view->set->ground.surf) {
        pass_each_run(&drops, is_brink, draw_deep);
        pass_each_run(&drops, is_dry_dip, draw_sandbank);
    }
}

void tiles_draw_drops(const StageView *view)
{
    Pass drops = {view, 1U << TILE_DROP, 0};
    if (view->set->ground.surf) {
        pass_each_run(&drops, is_brink, draw_surf);
    } else {
        pass_each_run(&drops, is_raised_drop, draw_dark);
        pass_each_run(&drops, is_raised_brink, draw_dark_brink);
    }
}

// A row of drawing pins, points up. Any band with a level top would pass for a floor.
static void draw_pins(Canvas *canvas, Rect run)
{
    for (int32_t pin = 2 * tile_at(run.x); pin < 2 * tile_at(run.x + run.width); pin++) {
        float x = ((float)pin + 0.5F) * TILE_PIXELS / 2;
        float tip = run.y + (pin & 1 ? 8 : -6);
        float foot = run.y + TILE_PIXELS - 4;
        shape_polygon(canvas, (Vec[]){{x, tip - 4}, {x + 7, foot}, {x - 7, foot}}, 3, COLOUR_INK);
        shape_polygon(canvas, (Vec[]){{x, tip}, {x + 5, foot}, {x - 5, foot}}, 3, COLOUR_CREAM);
        shape_polygon(canvas, (Vec[]){{x, tip}, {x + 5, foot}, {x + 1, foot}}, 3, COLOUR_BRASS);
        shape_ellipse(canvas, (Vec){x, foot}, (Vec){9, 4}, COLOUR_CORAL);
    }
}

// Its walls are outlined up to their posts, so that the gap has a shape even in the dark.
static void draw_pit(const Pass *pass, Rect run)
{
    Canvas *canvas = pass->view->canvas;
    int32_t first = tile_at(run.y);
    if (run.y == pass->view->floor_y)
        run.y += PINS_BELOW_FLOOR;
    for (int32_t side = -1; side <= 1; side += 2) {
        float x = side < 0 ? run.x : run.x + run.width;
        int32_t column = tile_at(x + (float)side);
        int32_t row = first + 1;
        while (row > first - POST_ROWS && tile_seen(pass->view, column, row - 1) == TILE_SOLID)
            row--;
        if (row <= first)
            draw_cut_edge(canvas, x, -side, tile_edge(row), run.y + run.height - tile_edge(row));
    }
    draw_pins(canvas, run);
}

void tiles_draw_dangers(const StageView *view)
{
    Pass drops = {view, 1U << TILE_DROP, 0};
    if (view->set->ground.surf)
        return;
    // In the light, a hole in the stage's own floor shows the cellar under it.
    bool dark = view->frame && view->level->rooms[view->frame->tableau.room].dark;
    pass_each_run(&drops, is_raised_brink, draw_pit);
    if (dark)
        pass_each_run(&drops, is_floor_pit, draw_pit);
    pass_each_run(&drops, is_brink, draw_posts);
    pass_each_run(&drops, is_hole, draw_posts);
}

// ---- Boards, crates and their ropes ----

// A rope comes into view well before its board does.
enum { ROPE_ROWS = 24, ROPE_INSET = 11, CRATE_COLUMNS = 4, CRATE_ROWS = 3 };

typedef void DrawBoard(const StageView *view, Rect board);

static void each_board(const StageView *view, int32_t rows_below, DrawBoard *draw)
{
    Rect camera = rect_grown(view->camera, TILE_PIXELS, TILE_PIXELS);
    float bottom = fminf(camera.y + camera.height + tile_edge(rows_below), view->floor_y + FLOOR_DEPTH - 1);
    for (int32_t row = tile_at(camera.y); row <= tile_at(bottom); row++) {
        for (int32_t column = tile_at(camera.x); column <= tile_at(camera.x + camera.width); column++) {
            if (level_tile(view->level, column, row) != TILE_BOARD)
                continue;
            int32_t start = column;
            while (level_tile(view->level, start - 1, row) == TILE_BOARD)
                start--;
            while (level_tile(view->level, column, row) == TILE_BOARD)
                column++;
            draw(view, (Rect){tile_edge(start), tile_edge(row), tile_edge(column - start), TILE_PIXELS});
        }
    }
}

static void draw_rope(const StageView *view, float end_x, int32_t side, float top)
{
    Vec tie = {end_x - (float)side * ROPE_INSET, top + 4};
    stage_view_draw_rope(view, tie.x, stage_view_ceiling_y(view, tie), tie.y, 0.85F);
}

// An end that rests against a wall needs none.
static void draw_board_ropes(const StageView *view, Rect board)
{
    for (int side = -1; side <= 1; side += 2) {
        float end = rect_centre(board).x + (float)side * board.width / 2;
        if (!tile_blocks(level_tile(view->level, tile_at(end + (float)side), tile_at(board.y))))
            draw_rope(view, end, side, board.y);
    }
}

static bool is_air(const Level *level, int32_t column, int32_t row)
{
    Tile tile = level_tile(level, column, row);
    return tile == TILE_EMPTY || tile == TILE_BOARD;
}

static bool looks_solid(const Level *level, int32_t column, int32_t row)
{
    Tile tile = level_tile(level, column, row);
    return tile == TILE_SOLID || tile == TILE_VEIL;
}

// Whether this tile is the top corner, on `side`, of ground with air all down that side and under it.
static bool overhangs(const Level *level, int32_t column, int32_t row, int32_t side)
{
    if (!looks_solid(level, column, row) || !is_air(level, column, row - 1))
        return false;
    while (row < level->height && looks_solid(level, column, row) && is_air(level, column + side, row))
        row++;
    return row < level->height && level_tile(level, column, row) == TILE_EMPTY;
}

static void draw_overhang_ropes(const StageView *view)
{
    Rect camera = view->camera;
    int32_t last_row = tile_at(fminf(camera.y + camera.height + tile_edge(ROPE_ROWS), view->floor_y - 1));
    for (int32_t row = tile_at(camera.y); row <= last_row; row++)
        for (int32_t column = tile_at(camera.x); column <= tile_at(camera.x + camera.width); column++)
            for (int32_t side = -1; side <= 1; side += 2)
                if (overhangs(view->level, column, row, side))
                    draw_rope(view, tile_edge(column + (side > 0)), side, tile_edge(row));
}

void tiles_draw_ropes(const StageView *view)
{
    draw_overhang_ropes(view);
    each_board(view, ROPE_ROWS, draw_board_ropes);
}

void tiles_draw_plank(const StageView *view, Sprite *sprite, Rect place)
{
    Rect to = rect_grown(place, SLICE_MARGIN, SLICE_MARGIN);
    for (int step = 1; step <= 2; step++) {
        Rect shadow = {to.x + 3.5F * (float)step, to.y + 3.5F * (float)step, to.width, to.height};
        stage_view_draw_nine_slice(view, sprite, shadow, (Vec){SLICE_END, 0},
                                   colour_faded(COLOUR_SHADOW, 0.14F));
    }
    stage_view_draw_nine_slice(view, sprite, to, (Vec){SLICE_END, 0}, COLOUR_WHITE);
}

static void draw_board(const StageView *view, Rect board)
{
    tiles_draw_plank(view, view->set->ground.board, board);
}

static void draw_crate(const StageView *view, Rect crate)
{
    const GroundSprites *art = &view->set->ground;
    if (!stage_view_overlaps(view, rect_grown(crate, SLICE_END, SLICE_END)))
        return;
    stage_view_draw_side_shade(view, crate.x + crate.width, 16, crate.y + 6, crate.y + crate.height + 2,
                               colour_faded(COLOUR_SHADOW, 0.3F));
    stage_view_draw_nine_slice(view, art->crate, rect_grown(crate, SLICE_MARGIN, SLICE_MARGIN),
                               (Vec){SLICE_END, SLICE_END}, COLOUR_WHITE);
    int clasps = crate.width > TILE_PIXELS ? 2 : 1;
    for (int i = 0; i < clasps; i++) {
        Vec at = {crate.x + crate.width * ((float)i + 0.5F) / (float)clasps, crate.y};
        sprite_draw(view->canvas, art->clasp, (Placement){.at = at});
    }
}

static Rect rect_of_tiles(Box tiles)
{
    return (Rect){tile_edge(tiles.left), tile_edge(tiles.top), tile_edge(tiles.right - tiles.left),
                  tile_edge(tiles.bottom - tiles.top)};
}

// A big heap is split into smaller crates. One that rests on nothing hangs on ropes.
static void draw_heap(const StageView *view, Box tiles)
{
    bool rests = false;
    for (int32_t column = tiles.left; column < tiles.right; column++)
        rests |= tile_supports(level_tile(view->level, column, tiles.bottom));
    if (!rests)
        draw_board_ropes(view, rect_of_tiles(tiles));
    int32_t wide = tiles.right - tiles.left;
    int32_t high = tiles.bottom - tiles.top;
    int32_t across = (wide + CRATE_COLUMNS - 1) / CRATE_COLUMNS;
    int32_t down = (high + CRATE_ROWS - 1) / CRATE_ROWS;
    for (int32_t j = down - 1; j >= 0; j--) {
        for (int32_t i = 0; i < across; i++) {
            Box part = {tiles.left + wide * i / across, tiles.top + high * j / down,
                        tiles.left + wide * (i + 1) / across, tiles.top + high * (j + 1) / down};
            draw_crate(view, rect_of_tiles(part));
        }
    }
}

static bool is_crate(const Level *level, int32_t column, int32_t row)
{
    return level_tile(level, column, row) == TILE_CRATE;
}

static bool has_same_stack(const Level *level, int32_t column, Box tiles)
{
    for (int32_t row = tiles.top; row < tiles.bottom; row++)
        if (!is_crate(level, column, row))
            return false;
    return !is_crate(level, column, tiles.top - 1) && !is_crate(level, column, tiles.bottom);
}

// The crate tiles above and below this one.
static Box stack_at(const Level *level, int32_t column, int32_t row)
{
    Box tiles = {column, row, column + 1, row + 1};
    while (is_crate(level, column, tiles.top - 1))
        tiles.top--;
    while (is_crate(level, column, tiles.bottom))
        tiles.bottom++;
    return tiles;
}

// A stack, and the like stacks on either side.
static Box heap_of(const Level *level, Box tiles)
{
    while (has_same_stack(level, tiles.left - 1, tiles))
        tiles.left--;
    while (has_same_stack(level, tiles.right, tiles))
        tiles.right++;
    return tiles;
}

void tiles_draw_boards_and_crates(const StageView *view)
{
    Rect camera = rect_grown(view->camera, TILE_PIXELS, TILE_PIXELS);
    for (int32_t column = tile_at(camera.x); column <= tile_at(camera.x + camera.width); column++) {
        for (int32_t row = tile_at(camera.y); row <= tile_at(camera.y + camera.height); row++) {
            if (!is_crate(view->level, column, row))
                continue;
            Box stack = stack_at(view->level, column, row);
            if (column == tile_at(camera.x) || !has_same_stack(view->level, column - 1, stack))
                draw_heap(view, heap_of(view->level, stack));
            row = stack.bottom;
        }
    }
    each_board(view, 0, draw_board);
}
