#include "draw/set/ground.h"

#define EDGE_WOOD RGB(0x8A5232)
#define PIT_COLOUR RGB(0x17101C)

enum { POST_WIDTH = 8, POST_ROWS = 5, TOP_DEPTH = 16, SURF_BELOW_BRINK = 4, DEEP_ABOVE_BRINK = 26 };

// One pass over the tiles in view. Masks hold a bit for each kind of Tile.
typedef struct {
    const Sight *sight;
    uint32_t paints;
    uint32_t joins; // no edge is drawn against these
} Pass;

// A test for the tiles of a run.
typedef bool Belongs(const Pass *pass, int32_t column, int32_t row);
typedef void DrawRun(const Pass *pass, Rect run);

static Tile tile_seen(const Sight *sight, int32_t column, int32_t row)
{
    if (!sight->level)
        return tile_edge(row) >= sight->floor_y ? TILE_SOLID : TILE_EMPTY;
    const Level *level = sight->level;
    return level_tile(level, clamp_i32(column, 0, level->width - 1), clamp_i32(row, 0, level->height - 1));
}

static bool is_painted(const Pass *pass, int32_t column, int32_t row)
{
    return pass->paints >> tile_seen(pass->sight, column, row) & 1;
}

static bool is_open(const Pass *pass, int32_t column, int32_t row)
{
    return !(pass->joins >> tile_seen(pass->sight, column, row) & 1);
}

static bool is_raised(const Pass *pass, int32_t row)
{
    return tile_edge(row) < pass->sight->floor_y;
}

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
           tile_seen(pass->sight, column, row - 1) != TILE_DROP && tile_edge(row) != pass->sight->floor_y;
}

static bool has_underside(const Pass *pass, int32_t column, int32_t row)
{
    return is_wall(pass, column, row) && (is_open(pass, column, row + 1) || !is_raised(pass, row + 1));
}

static void each_run(const Pass *pass, Belongs *belongs, DrawRun *draw)
{
    Rect view = rect_grown(pass->sight->view, TILE_PIXELS, TILE_PIXELS);
    int32_t last = tile_at(view.x + view.width);
    for (int32_t row = tile_at(view.y); row <= tile_at(view.y + view.height); row++) {
        for (int32_t column = tile_at(view.x); column <= last; column++) {
            int32_t start = column;
            while (column <= last && belongs(pass, column, row))
                column++;
            if (column > start)
                draw(pass, (Rect){tile_edge(start), tile_edge(row), tile_edge(column - start), TILE_PIXELS});
        }
    }
}

static void draw_floor(const Pass *pass, Rect run)
{
    const Sight *sight = pass->sight;
    Art *floor = sight->set->ground.floor;
    float top = sight->floor_y - art_anchor(floor).y;
    if (run.y == sight->floor_y)
        run = (Rect){run.x, top, run.width, run.y + run.height - top};
    art_draw_tiled(sight->canvas, floor, run, (Vec){0, top}, COLOUR_WHITE);
}

static void draw_wall(const Pass *pass, Rect run)
{
    art_draw_tiled(pass->sight->canvas, pass->sight->set->ground.fill, run, (Vec){0, pass->sight->floor_y},
                   COLOUR_WHITE);
}

static void draw_underside(const Pass *pass, Rect run)
{
    Canvas *canvas = pass->sight->canvas;
    float y = run.y + run.height;
    bool stands = y == pass->sight->floor_y;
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
    Canvas *canvas = pass->sight->canvas;
    Art *art = pass->sight->set->ground.top;
    Rect strip = {run.x, run.y - art_anchor(art).y, run.width, art_size(art).y};
    art_draw_tiled(canvas, art, strip, (Vec){0, strip.y}, COLOUR_WHITE);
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
    const Sight *sight = pass->sight;
    float x = tile_edge(column + (side > 0));
    float y = tile_edge(row);
    if (!is_raised(pass, row)) {
        float behind = y == sight->floor_y ? art_anchor(sight->set->ground.floor).y : 0;
        draw_cut_edge(sight->canvas, x, side, y - behind, TILE_PIXELS + behind);
        return;
    }
    sight_side_shade(sight, x, side > 0 ? 20 : -8, y, y + TILE_PIXELS, colour_faded(COLOUR_SHADOW, 0.28F));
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
    each_run(pass, is_floor, draw_floor);
    each_run(pass, is_wall, draw_wall);
    each_run(pass, has_underside, draw_underside);
    each_run(pass, is_painted, draw_sides);
    each_run(pass, has_top, draw_top);
}

void ground_draw_solid(const Sight *sight, float veils_open)
{
    const uint32_t solid = 1U << TILE_SOLID;
    draw_pass(&(Pass){sight, solid, veils_open > 0 ? solid : solid | 1U << TILE_VEIL});
}

// A corner comes unstuck beside each way in, at the height of her head.
static void draw_tells(const Pass *pass, Rect run)
{
    int32_t row = tile_at(run.y);
    int32_t ends[] = {tile_at(run.x), tile_at(run.x + run.width) - 1};
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t column = ends[side > 0];
        bool from_beside = is_open(pass, column + side, row) && !is_painted(pass, column, row + 1);
        bool from_above = side > 0 && is_open(pass, column, row - 1) && !is_open(pass, column + 1, row);
        Vec at = {tile_edge(column) + 20 - (float)side * 6, run.y + (from_beside ? 14 : 34)};
        if (from_beside || from_above)
            sight_put_flat(
                pass->sight, KIT_PEEL,
                (Placing){.at = at, .flip = side < 0, .turn = 5 * sight_wave(pass->sight, 1.3F, 0)});
    }
}

void ground_draw_veils(const Sight *sight, float veils_open)
{
    Pass pass = {sight, 1U << TILE_VEIL, 1U << TILE_VEIL | 1U << TILE_SOLID};
    float before = canvas_opacity(sight->canvas, sight->is_plan ? 0.55F : 1 - 0.8F * veils_open);
    draw_pass(&pass);
    each_run(&pass, is_painted, draw_tells);
    canvas_opacity(sight->canvas, before);
}

static void draw_water(const Sight *sight, Art *art, Rect run, float phase)
{
    Vec corner = {16 * sight_wave(sight, 2.6F, phase + 0.25F), run.y + 4 * sight_wave(sight, 2.6F, phase)};
    Vec size = art_size(art);
    float foot = corner.y + size.y - 1;
    art_draw_tiled(sight->canvas, art, (Rect){run.x, corner.y, run.width, size.y}, corner, COLOUR_WHITE);
    art_draw_piece(sight->canvas, art, (Rect){2, size.y - 3, 2, 2},
                   (Rect){run.x, foot, run.width, sight->floor_y + FLOOR_DEPTH - foot}, COLOUR_WHITE);
}

static void draw_deep(const Pass *pass, Rect run)
{
    run.y -= DEEP_ABOVE_BRINK;
    draw_water(pass->sight, pass->sight->set->ground.under, run, 0);
}

static void draw_surf(const Pass *pass, Rect run)
{
    run.y += SURF_BELOW_BRINK;
    draw_water(pass->sight, pass->sight->set->ground.surf, run, 0.5F);
}

// Of the floor's first row: the columns in which it does not go all the way down.
static bool is_gap(const Pass *pass, int32_t column, int32_t row)
{
    if (tile_edge(row) != pass->sight->floor_y)
        return false;
    for (int32_t below = row; below < row + FLOOR_DEPTH / TILE_PIXELS; below++)
        if (tile_seen(pass->sight, column, below) != TILE_SOLID)
            return true;
    return false;
}

static void draw_under_stage(const Pass *pass, Rect run)
{
    Art *under = pass->sight->set->ground.under;
    Rect area = {run.x, run.y - art_anchor(under).y, run.width, art_size(under).y};
    art_draw_tiled(pass->sight->canvas, under, area, (Vec){0, area.y}, COLOUR_WHITE);
}

static bool is_brink(const Pass *pass, int32_t column, int32_t row)
{
    return is_painted(pass, column, row) && !is_painted(pass, column, row - 1);
}

static bool is_raised_brink(const Pass *pass, int32_t column, int32_t row)
{
    return is_raised(pass, row) && is_brink(pass, column, row);
}

static void draw_dark(const Pass *pass, Rect run)
{
    shape_rect(pass->sight->canvas, run, PIT_COLOUR);
}

static void draw_dark_brink(const Pass *pass, Rect run)
{
    run.y -= run.height;
    shape_gradient(pass->sight->canvas, run, colour_faded(PIT_COLOUR, 0), PIT_COLOUR);
}

// The striped post of a trapdoor stands at the edge of every dark drop, which a shadow could otherwise pass
// for.
static void draw_posts(const Pass *pass, Rect run)
{
    for (int side = -1; side <= 1; side += 2) {
        float x = (side < 0 ? run.x : run.x + run.width) + 3 * (float)side;
        int32_t row = tile_at(run.y);
        if (tile_seen(pass->sight, tile_at(x), row) != TILE_SOLID)
            continue;
        while (row > tile_at(run.y) - POST_ROWS && tile_seen(pass->sight, tile_at(x), row - 1) == TILE_SOLID)
            row--;
        if (tile_seen(pass->sight, tile_at(x), row - 1) != TILE_SOLID)
            sight_put_flat(pass->sight, KIT_TRAP_POST, (Placing){.at = {x, tile_edge(row)}});
    }
}

// A hole right through the floor swallows with no drop tile in it.
static bool is_hole(const Pass *pass, int32_t column, int32_t row)
{
    int32_t lowest = row + FLOOR_DEPTH / TILE_PIXELS - 1;
    return tile_edge(row) == pass->sight->floor_y && tile_seen(pass->sight, column, lowest) == TILE_EMPTY;
}

void ground_draw_depths(const Sight *sight)
{
    Pass drops = {sight, 1U << TILE_DROP, 0};
    each_run(&drops, is_gap, draw_under_stage);
    if (sight->set->ground.surf)
        each_run(&drops, is_brink, draw_deep);
}

void ground_draw_drops(const Sight *sight)
{
    Pass drops = {sight, 1U << TILE_DROP, 0};
    if (sight->set->ground.surf) {
        each_run(&drops, is_brink, draw_surf);
    } else {
        each_run(&drops, is_wall, draw_dark);
        each_run(&drops, is_raised_brink, draw_dark_brink);
    }
}

// A red depth with arrowheads sinking into it, which no shadow has.
static void draw_depth_marks(const Pass *pass, Rect run)
{
    Canvas *canvas = pass->sight->canvas;
    Colour glow = colour_faded(COLOUR_WIRE, 0.5F);
    Colour clear = colour_faded(glow, 0);
    shape_gradient(canvas, (Rect){run.x, run.y - 14, run.width, 14}, clear, glow);
    shape_gradient(canvas, (Rect){run.x, run.y, run.width, 60}, glow, clear);
    float sunk = (float)fmod(pass->sight->seconds / 1.6, 1);
    for (int32_t column = tile_at(run.x); column < tile_at(run.x + run.width); column++) {
        float share = fmodf(sunk + (float)(column & 1) / 2, 1);
        Vec tip = {tile_edge(column) + TILE_PIXELS / 2.0F, run.y + 8 + 36 * share};
        Vec head[] = {{tip.x - 10, tip.y - 12}, {tip.x + 10, tip.y - 12}, tip};
        shape_polygon(canvas, head, COUNT_OF(head),
                      colour_faded(COLOUR_CORAL, 1.4F * sinf(share * HALF_TURN)));
    }
}

void ground_draw_dangers(const Sight *sight)
{
    Pass drops = {sight, 1U << TILE_DROP, 0};
    if (sight->set->ground.surf)
        return;
    each_run(&drops, is_raised_brink, draw_depth_marks);
    each_run(&drops, is_brink, draw_posts);
    each_run(&drops, is_hole, draw_posts);
}
