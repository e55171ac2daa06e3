#include "data/level.h"

#include <stdlib.h>

static void free_words(ThingText words)
{
    free(words.title);
    free(words.text);
}

static void free_grid(ThingGrid grid)
{
    free(grid.starts);
    free(grid.things);
}

void level_destroy(Level *level)
{
    if (!level)
        return;
    for (int32_t index = 0; index < level->thing_count; index++)
        free_words(level->texts[index]);
    free_words(level->heading);
    free_grid(level->floors);
    free_grid(level->close);
    free_grid(level->around);
    blob_free(&level->source);
    free(level->tuning);
    free(level->tiles);
    free(level->things);
    free(level->texts);
    free(level->dressing);
    free(level->ledges);
    free(level->ledge_links);
    free(level);
}

bool level_blocks(const Level *level, Box box)
{
    int32_t first_column = tile_of(box.left);
    int32_t last_column = tile_of(box.right - 1);
    for (int32_t row = tile_of(box.top), last_row = tile_of(box.bottom - 1); row <= last_row; row++)
        for (int32_t column = first_column; column <= last_column; column++)
            if (tile_blocks(level_tile(level, column, row)))
                return true;
    return false;
}

bool level_sight_clear(const Level *level, Point from, Point to)
{
    int32_t samples = point_distance(from, to) / (TILE / 3) + 1;
    for (int32_t sample = 1; sample < samples; sample++) {
        Tile tile = level_tile(level, tile_of(from.x + scale_i32(to.x - from.x, sample, samples)),
                               tile_of(from.y + scale_i32(to.y - from.y, sample, samples)));
        if (tile_blocks(tile))
            return false;
    }
    return true;
}

Fixed level_drop_below(const Level *level, Point from)
{
    int32_t row = tile_of(from.y);
    while (row < level->height && !tile_supports(level_tile(level, tile_of(from.x), row)))
        row++;
    return max_i32(row * TILE - from.y, 0);
}

int32_t level_duel_piece(const Level *level)
{
    for (const SetPiece *piece = level->set_pieces; piece < level->set_pieces + level->set_piece_count;
         piece++) {
        const Thing *thing = &level->things[piece->thing];
        if (thing->ends_stage && box_contains(thing->box, box_centre(level->things[NO_THING].box)))
            return piece->thing;
    }
    return NO_THING;
}
