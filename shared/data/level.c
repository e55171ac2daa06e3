#include "data/level.h"

#include "base/hash.h"
#include "base/words.h"
#include "data/level_build.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The name travels in packets and file names, so anything but plain letters becomes '-'.
static void name_after_file(const char *path, char name[NAME_SIZE])
{
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    const char *dot = strrchr(file, '.');
    snprintf(name, NAME_SIZE, "%.*s", (int)(dot && dot > file ? (size_t)(dot - file) : strlen(file)), file);
    for (char *letter = name; *letter; letter++)
        if (!name_is_plain((char[]){*letter, '\0'}))
            *letter = '-';
}

static int from_left_to_right(const void *first, const void *second)
{
    const Dressing *a = first;
    const Dressing *b = second;
    return a->feet.x != b->feet.x ? sign_i32(a->feet.x - b->feet.x) : strcmp(a->name, b->name);
}

static uint64_t hash_meaning(const Level *level)
{
    int32_t figures[] = {level->width, level->height, level->encore_applause, level->scene[0] != '\0'};
    uint64_t hash = hash_words(HASH_START, figures, sizeof figures);
    for (int32_t at = 0; at < level->width * level->height; at++)
        hash = hash_number(hash, level->tiles[at]);
    for (const Room *room = level->rooms; room < level->rooms + level->room_count; room++)
        hash = hash_number(hash_words(hash, &room->box, sizeof room->box), room->dark);
    for (int32_t index = 0; index < level->thing_count; index++) {
        Thing thing = level->things[index];
        thing.id = 0;
        hash = hash_words(hash, &thing, sizeof thing);
    }
    return hash;
}

static bool build(const char *path, json_t *root, const Cast *cast, Level *level, Error *error)
{
    Fields map = fields_of(root, error, "%s", path);
    tiled_read_map(&map, cast, level);
    if (!fields_ok(&map))
        return false;
    if (!level_link_things(level, cast, error) || !level_index_things(level, error) ||
        !level_find_ledges(level, error))
        return error_at(error, "%s", path);
    qsort(level->dressing, (size_t)level->dressing_count, sizeof *level->dressing, from_left_to_right);
    name_after_file(path, level->name);
    level->hash = hash_meaning(level);
    return true;
}

Level *level_parse(const char *path, const char *bytes, size_t size, const Cast *cast, Error *error)
{
    *error = (Error){0};
    json_t *root = document_parse(path, bytes, size, error);
    if (!root)
        return NULL;
    Level *level = calloc(1, sizeof *level);
    if (!level) {
        error_set(error, TR("%s: out of memory"), path);
    } else if (!build(path, root, cast, level, error) || !blob_copy(bytes, size, &level->source, error)) {
        level_destroy(level);
        level = NULL;
    }
    json_decref(root);
    return level;
}

Level *level_load(const char *path, const Cast *cast, Error *error)
{
    Blob text;
    if (!file_read(path, DOCUMENT_SIZE_LIMIT, &text, error))
        return NULL;
    Level *level = level_parse(path, text.bytes, text.size, cast, error);
    blob_free(&text);
    return level;
}

static void free_words(Words words)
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
        free_words(level->words[index]);
    free_words(level->heading);
    free_grid(level->floors);
    free_grid(level->close);
    free_grid(level->around);
    blob_free(&level->source);
    free(level->tiles);
    free(level->things);
    free(level->words);
    free(level->dressing);
    free(level->ledges);
    free(level->steps);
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
