#include "draw/scenery/tiles.h"

#include "draw/scenery/pass.h"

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
    const StageView *sight = pass->view;
    Sprite *floor = sight->set->ground.floor;
    float top = sight->floor_y - sprite_anchor(floor).y;
    if (run.y == sight->floor_y)
        run = (Rect){run.x, top, run.width, run.y + run.height - top};
    sprite_draw_tiled(sight->canvas, floor, run, (Vec){0, top}, COLOUR_WHITE);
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
    const StageView *sight = pass->view;
    float x = tile_edge(column + (side > 0));
    float y = tile_edge(row);
    if (!is_raised(pass, row)) {
        float behind = y == sight->floor_y ? sprite_anchor(sight->set->ground.floor).y : 0;
        draw_cut_edge(sight->canvas, x, side, y - behind, TILE_PIXELS + behind);
        return;
    }
    stage_view_draw_side_shade(sight, x, side > 0 ? 20 : -8, y, y + TILE_PIXELS,
                               colour_faded(COLOUR_SHADOW, 0.28F));
    draw_upright(sight->canvas, x, side, y);
    draw_cut_edge(sight->canvas, x, side, y, TILE_PIXELS);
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

void tiles_draw_solid(const StageView *sight, float veils_open)
{
    const uint32_t solid = 1U << TILE_SOLID;
    draw_pass(&(Pass){sight, solid, veils_open > 0 ? solid : solid | 1U << TILE_VEIL});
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

void tiles_draw_veils(const StageView *sight, float veils_open)
{
    Pass pass = {sight, 1U << TILE_VEIL, 1U << TILE_VEIL | 1U << TILE_SOLID};
    float before = canvas_opacity(sight->canvas, sight->is_overview ? 0.55F : 1 - 0.8F * veils_open);
    draw_pass(&pass);
    pass_each_run(&pass, is_painted, draw_peeling_corners);
    canvas_opacity(sight->canvas, before);
}
