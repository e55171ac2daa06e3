// How the time and memory to load a stage grow with its width and with its objects, in both syntaxes.
#include "content/content.h"
#include "content/stage_document.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROWS = 40, FLOOR_ROW = ROWS - 4, REPEATS = 5 };

// Documents are nearly all of a load's memory. jansson's hooks take no context.
static size_t held_bytes, peak_bytes;

static void *counted_malloc(size_t size)
{
    max_align_t *block = malloc(sizeof *block + size);
    if (!block)
        return NULL;
    *(size_t *)block = size;
    held_bytes += size;
    peak_bytes = held_bytes > peak_bytes ? held_bytes : peak_bytes;
    return block + 1;
}

static void counted_free(void *memory)
{
    if (!memory)
        return;
    max_align_t *block = (max_align_t *)memory - 1;
    held_bytes -= *(size_t *)block;
    free(block);
}

// A board every few tiles; and pairs of linked doors and of dressing, spread along the floor.
static json_t *make_stage(int32_t columns, int32_t doors, int32_t dressing)
{
    json_t *map = stage_document_blank(columns, ROWS);
    json_t *layers = json_object_get(map, "layers");
    json_t *cells = json_object_get(json_array_get(layers, 0), "data");
    for (int32_t at = 0; at < columns * (FLOOR_ROW - 4); at += 7)
        json_array_set_new(cells, (size_t)at, json_integer(TILE_BOARD));
    json_t *objects = json_object_get(json_array_get(layers, 1), "objects");
    for (int32_t at = 0; at < doors + dressing; at++) {
        json_t *object =
            json_pack("{si ss ss si si}", "id", 10 + at, "type", at < doors ? "door" : "dressing", "name",
                      "bush", "x", (4 + at * 13 % (columns - 8)) * TILE_PIXELS, "y", FLOOR_ROW * TILE_PIXELS);
        if (at < doors)
            json_object_set_new(object, "properties",
                                json_pack("[{ss si}]", "name", "to", "value", 10 + doors - 1 - at));
        json_array_append_new(objects, object);
    }
    return map;
}

static bool measure(const Content *content, const char *name, const json_t *map, Error *error)
{
    Blob text;
    if (!stage_document_text(name, map, &text, error))
        return false;
    size_t before = peak_bytes = held_bytes;
    bool good = true;
    clock_t began = clock();
    for (int repeat = 0; repeat < REPEATS && good; repeat++) {
        Level *level = level_parse(name, text.bytes, text.size, &content->cast, error);
        good = level != NULL;
        level_destroy(level);
    }
    printf("  %s %7.1f ms, %6.2f MB", name, (double)(clock() - began) * 1000 / CLOCKS_PER_SEC / REPEATS,
           (double)(peak_bytes - before) / 1e6);
    blob_free(&text);
    return good;
}

int main(void)
{
    static const int32_t sizes[][3] = {{160, 0, 0},    {1600, 0, 0},     {16000, 0, 0},
                                       {160, 20, 500}, {160, 200, 5000}, {160, 2000, 50000}};
    json_set_alloc_funcs(counted_malloc, counted_free);
    Error error;
    Content *content = content_load(&error);
    bool good = content != NULL;
    for (int at = 0; good && at < COUNT_OF(sizes); at++) {
        json_t *map = make_stage(sizes[at][0], sizes[at][1], sizes[at][2]);
        printf("%5d by %d tiles, %4d doors, %5d pieces:", sizes[at][0], ROWS, sizes[at][1], sizes[at][2]);
        good = measure(content, ".tmj", map, &error) && measure(content, ".tmx", map, &error);
        printf("\n");
        json_decref(map);
    }
    if (!good)
        fprintf(stderr, "%s\n", error.text);
    content_destroy(content);
    return good ? 0 : 1;
}
