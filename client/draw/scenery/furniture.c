#include "draw/scenery/furniture.h"

// A rope comes into view well before its board does.
enum { ROPE_ROWS = 24, ROPE_INSET = 11, CRATE_COLUMNS = 4, CRATE_ROWS = 3 };

typedef void DrawBoard(const StageView *sight, Rect board);

static void each_board(const StageView *sight, int32_t rows_below, DrawBoard *draw)
{
    Rect view = rect_grown(sight->camera, TILE_PIXELS, TILE_PIXELS);
    float bottom = fminf(view.y + view.height + tile_edge(rows_below), sight->floor_y + FLOOR_DEPTH - 1);
    for (int32_t row = tile_at(view.y); row <= tile_at(bottom); row++) {
        for (int32_t column = tile_at(view.x); column <= tile_at(view.x + view.width); column++) {
            if (level_tile(sight->level, column, row) != TILE_BOARD)
                continue;
            int32_t start = column;
            while (level_tile(sight->level, start - 1, row) == TILE_BOARD)
                start--;
            while (level_tile(sight->level, column, row) == TILE_BOARD)
                column++;
            draw(sight, (Rect){tile_edge(start), tile_edge(row), tile_edge(column - start), TILE_PIXELS});
        }
    }
}

static void draw_rope(const StageView *sight, float end_x, int32_t side, float top)
{
    Vec tie = {end_x - (float)side * ROPE_INSET, top + 4};
    stage_view_draw_rope(sight, tie.x, stage_view_ceiling_y(sight, tie), tie.y, 0.85F);
}

// An end that rests against a wall needs none.
static void draw_board_ropes(const StageView *sight, Rect board)
{
    for (int side = -1; side <= 1; side += 2) {
        float end = rect_centre(board).x + (float)side * board.width / 2;
        if (!tile_blocks(level_tile(sight->level, tile_at(end + (float)side), tile_at(board.y))))
            draw_rope(sight, end, side, board.y);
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

static void draw_overhang_ropes(const StageView *sight)
{
    Rect view = sight->camera;
    int32_t last_row = tile_at(fminf(view.y + view.height + tile_edge(ROPE_ROWS), sight->floor_y - 1));
    for (int32_t row = tile_at(view.y); row <= last_row; row++)
        for (int32_t column = tile_at(view.x); column <= tile_at(view.x + view.width); column++)
            for (int32_t side = -1; side <= 1; side += 2)
                if (overhangs(sight->level, column, row, side))
                    draw_rope(sight, tile_edge(column + (side > 0)), side, tile_edge(row));
}

void tiles_draw_ropes(const StageView *sight)
{
    draw_overhang_ropes(sight);
    each_board(sight, ROPE_ROWS, draw_board_ropes);
}

void tiles_draw_plank(const StageView *sight, Sprite *sprite, Rect place)
{
    Rect to = rect_grown(place, SLICE_MARGIN, SLICE_MARGIN);
    for (int step = 1; step <= 2; step++) {
        Rect shadow = {to.x + 3.5F * (float)step, to.y + 3.5F * (float)step, to.width, to.height};
        stage_view_draw_nine_slice(sight, sprite, shadow, (Vec){SLICE_END, 0},
                                   colour_faded(COLOUR_SHADOW, 0.14F));
    }
    stage_view_draw_nine_slice(sight, sprite, to, (Vec){SLICE_END, 0}, COLOUR_WHITE);
}

static void draw_board(const StageView *sight, Rect board)
{
    tiles_draw_plank(sight, sight->set->ground.board, board);
}

static void draw_crate(const StageView *sight, Rect crate)
{
    const GroundSprites *art = &sight->set->ground;
    if (!stage_view_overlaps(sight, rect_grown(crate, SLICE_END, SLICE_END)))
        return;
    stage_view_draw_side_shade(sight, crate.x + crate.width, 16, crate.y + 6, crate.y + crate.height + 2,
                               colour_faded(COLOUR_SHADOW, 0.3F));
    stage_view_draw_nine_slice(sight, art->crate, rect_grown(crate, SLICE_MARGIN, SLICE_MARGIN),
                               (Vec){SLICE_END, SLICE_END}, COLOUR_WHITE);
    int clasps = crate.width > TILE_PIXELS ? 2 : 1;
    for (int i = 0; i < clasps; i++) {
        Vec at = {crate.x + crate.width * ((float)i + 0.5F) / (float)clasps, crate.y};
        sprite_draw(sight->canvas, art->clasp, (Placement){.at = at});
    }
}

static Rect rect_of_tiles(Box tiles)
{
    return (Rect){tile_edge(tiles.left), tile_edge(tiles.top), tile_edge(tiles.right - tiles.left),
                  tile_edge(tiles.bottom - tiles.top)};
}

// A big heap is a stack of crates of a size that could be carried. One that rests on nothing is flown.
static void draw_heap(const StageView *sight, Box tiles)
{
    bool rests = false;
    for (int32_t column = tiles.left; column < tiles.right; column++)
        rests |= tile_supports(level_tile(sight->level, column, tiles.bottom));
    if (!rests)
        draw_board_ropes(sight, rect_of_tiles(tiles));
    int32_t wide = tiles.right - tiles.left;
    int32_t high = tiles.bottom - tiles.top;
    int32_t across = (wide + CRATE_COLUMNS - 1) / CRATE_COLUMNS;
    int32_t down = (high + CRATE_ROWS - 1) / CRATE_ROWS;
    for (int32_t j = down - 1; j >= 0; j--) {
        for (int32_t i = 0; i < across; i++) {
            Box part = {tiles.left + wide * i / across, tiles.top + high * j / down,
                        tiles.left + wide * (i + 1) / across, tiles.top + high * (j + 1) / down};
            draw_crate(sight, rect_of_tiles(part));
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

// The crate tiles above and below this one, and the like stacks on either side.
static Box heap_at(const Level *level, int32_t column, int32_t row)
{
    Box tiles = {column, row, column + 1, row + 1};
    while (is_crate(level, column, tiles.top - 1))
        tiles.top--;
    while (is_crate(level, column, tiles.bottom))
        tiles.bottom++;
    while (has_same_stack(level, tiles.left - 1, tiles))
        tiles.left--;
    while (has_same_stack(level, tiles.right, tiles))
        tiles.right++;
    return tiles;
}

void tiles_draw_boards_and_crates(const StageView *sight)
{
    Rect view = rect_grown(sight->camera, TILE_PIXELS, TILE_PIXELS);
    for (int32_t column = tile_at(view.x); column <= tile_at(view.x + view.width); column++) {
        for (int32_t row = tile_at(view.y); row <= tile_at(view.y + view.height); row++) {
            if (!is_crate(sight->level, column, row))
                continue;
            Box heap = heap_at(sight->level, column, row);
            if (column == max_i32(heap.left, tile_at(view.x)))
                draw_heap(sight, heap);
            row = heap.bottom;
        }
    }
    each_board(sight, 0, draw_board);
}
