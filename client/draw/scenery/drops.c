// The half of ground.h that is fallen into: gaps in the floor, water and dry drops.
#include "draw/scenery/tiles.h"

#include "draw/scenery/pass.h"

enum { POST_ROWS = 5, SURF_BELOW_BRINK = 4, DEEP_ABOVE_BRINK = 26 };
// A larger hollow in the ground is open country.
enum { DIP_COLUMNS = 20, DIP_ROWS = 5 };

static void draw_water(const StageView *sight, Sprite *sprite, Rect run, float phase)
{
    Vec corner = {16 * stage_view_wave(sight, 2.6F, phase + 0.25F),
                  run.y + 4 * stage_view_wave(sight, 2.6F, phase)};
    Vec size = sprite_size(sprite);
    float foot = corner.y + size.y - 1;
    sprite_draw_tiled(sight->canvas, sprite, (Rect){run.x, corner.y, run.width, size.y}, corner,
                      COLOUR_WHITE);
    sprite_draw_region(sight->canvas, sprite, (Rect){2, size.y - 3, 2, 2},
                       (Rect){run.x, foot, run.width, sight->floor_y + FLOOR_DEPTH - foot}, COLOUR_WHITE);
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
    run.y -= run.height;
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

// A hole right through the floor swallows with no drop tile in it.
static bool is_hole(const Pass *pass, int32_t column, int32_t row)
{
    int32_t lowest = row + FLOOR_DEPTH / TILE_PIXELS - 1;
    return tile_edge(row) == pass->view->floor_y && tile_seen(pass->view, column, lowest) == TILE_EMPTY;
}

// Whether a wall is near on that side, with whole floor all the way to it.
static bool meets_wall(const StageView *sight, int32_t column, int32_t row, int32_t step,
                       int32_t *columns_left)
{
    for (; *columns_left > 0; --*columns_left, column += step) {
        if (tile_seen(sight, column, row) == TILE_SOLID)
            return true;
        if (tile_seen(sight, column, tile_at(sight->floor_y)) != TILE_SOLID)
            break;
    }
    return false;
}

static bool is_dry_dip(const Pass *pass, int32_t column, int32_t row)
{
    const StageView *sight = pass->view;
    int32_t columns_left = DIP_COLUMNS;
    return is_raised(pass, row) && !is_raised(pass, row + DIP_ROWS) &&
           tile_seen(sight, column, row) != TILE_SOLID && meets_wall(sight, column, row, -1, &columns_left) &&
           meets_wall(sight, column, row, 1, &columns_left);
}

// Against the painted waves, a safe dip would pass for water.
static void draw_back_wall(const Pass *pass, Rect run)
{
    const StageView *sight = pass->view;
    bool is_top = !is_dry_dip(pass, tile_at(rect_centre(run).x), tile_at(run.y) - 1);
    // Level with the ground on either side, it would pass for a bridge.
    if (is_top)
        run = (Rect){run.x, run.y + run.height / 2, run.width, run.height / 2};
    sprite_draw_tiled(sight->canvas, sight->set->ground.fill, run, (Vec){0, sight->floor_y}, COLOUR_WHITE);
    shape_rect(sight->canvas, run, colour_faded(COLOUR_CREAM, 0.6F));
    if (is_top)
        shape_rect(sight->canvas, (Rect){run.x, run.y - 2, run.width, 3}, COLOUR_CREAM);
}

void tiles_draw_depths(const StageView *sight)
{
    Pass drops = {sight, 1U << TILE_DROP, 0};
    pass_each_run(&drops, is_gap, draw_under_stage);
    if (sight->set->ground.surf) {
        pass_each_run(&drops, is_brink, draw_deep);
        pass_each_run(&drops, is_dry_dip, draw_back_wall);
    }
}

void tiles_draw_drops(const StageView *sight)
{
    Pass drops = {sight, 1U << TILE_DROP, 0};
    if (sight->set->ground.surf) {
        pass_each_run(&drops, is_brink, draw_surf);
    } else {
        pass_each_run(&drops, is_raised_drop, draw_dark);
        pass_each_run(&drops, is_raised_brink, draw_dark_brink);
    }
}

// A red depth with arrowheads sinking into it, which no shadow has.
static void draw_depth_marks(const Pass *pass, Rect run)
{
    Canvas *canvas = pass->view->canvas;
    Colour glow = colour_faded(COLOUR_WIRE, 0.5F);
    Colour clear = colour_faded(glow, 0);
    shape_gradient(canvas, (Rect){run.x, run.y - 14, run.width, 14}, clear, glow);
    shape_gradient(canvas, (Rect){run.x, run.y, run.width, 60}, glow, clear);
    float sunk = stage_view_cycle(pass->view, 1.6F, 0);
    for (int32_t column = tile_at(run.x); column < tile_at(run.x + run.width); column++) {
        float share = fmodf(sunk + (float)(column & 1) / 2, 1);
        Vec tip = {tile_edge(column) + TILE_PIXELS / 2.0F, run.y + 8 + 36 * share};
        Vec head[] = {{tip.x - 10, tip.y - 12}, {tip.x + 10, tip.y - 12}, tip};
        shape_polygon(canvas, head, COUNT_OF(head), colour_faded(COLOUR_CORAL, 1.4F * sinf(share * PI_F)));
    }
}

void tiles_draw_dangers(const StageView *sight)
{
    Pass drops = {sight, 1U << TILE_DROP, 0};
    if (sight->set->ground.surf)
        return;
    pass_each_run(&drops, is_raised_brink, draw_depth_marks);
    pass_each_run(&drops, is_brink, draw_posts);
    pass_each_run(&drops, is_hole, draw_posts);
}
