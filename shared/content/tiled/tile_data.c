// A tile layer's cells: from any encoding, whole or in chunks, to an array as large as the map; and back.
#include "content/tiled/tiled.h"

#include "base/translation.h"

#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

enum { GID_BYTES = 4, SHARED_CELLS = 1021, CHUNK_SIDE = 16, CHUNK_REACH = 1 << 27 };
enum { ENCODING_CSV, ENCODING_BASE64 };
enum { PACKING_NONE, PACKING_ZLIB, PACKING_GZIP, PACKING_ZSTD };

static const char *const PACKINGS[] = {"none", "zlib", "gzip", "zstd"};

// A stage has few different tiles, so that equal cells can share one value.
typedef struct {
    json_t *values[SHARED_CELLS];
} CellCache;

static bool add_cell(json_t *cells, CellCache *cache, uint32_t gid)
{
    json_t **value = &cache->values[gid % SHARED_CELLS];
    if (!*value || json_integer_value(*value) != gid) {
        json_decref(*value);
        *value = json_integer(gid);
    }
    return json_array_append(cells, *value) == 0;
}

static void read_csv(const Fields *block, const char *text, size_t count, CellCache *cache, json_t *cells)
{
    static const char space[] = " \t\r\n";
    for (text += strspn(text, space); *text && fields_ok(block); text += strspn(text, space)) {
        char *end;
        unsigned long long gid = strtoull(text, &end, 10);
        bool number = *text >= '0' && *text <= '9' && gid <= UINT32_MAX;
        text = end + strspn(end, space);
        if (!number || (*text && *text++ != ','))
            fields_refuse(block, "data", TR("tile %zu is not a number"), json_array_size(cells) + 1);
        else if (json_array_size(cells) == count)
            fields_refuse(block, "data", TR("holds more than its %zu tiles"), count);
        else if (!add_cell(cells, cache, (uint32_t)gid))
            fields_refuse(block, "data", TR("out of memory"));
    }
}

// Stops at `capacity` bytes, however much more there is. Returns how many there were, or SIZE_MAX.
static size_t unpack(int packing, const uint8_t *packed, size_t size, uint8_t *bytes, size_t capacity)
{
    if (packing == PACKING_NONE) {
        memcpy(bytes, packed, size < capacity ? size : capacity);
        return size;
    }
    if (packing == PACKING_ZSTD) {
        size_t made = ZSTD_decompress(bytes, capacity, packed, size);
        return ZSTD_isError(made) ? SIZE_MAX : made;
    }
    enum { EITHER_HEADER = 32 };
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = bytes, .avail_out = (uInt)capacity};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK)
        return SIZE_MAX;
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole ? stream.total_out : SIZE_MAX;
}

static void read_base64(const Fields *block, const char *text, int packing, size_t count, CellCache *cache,
                        json_t *cells)
{
    size_t length = strlen(text);
    size_t size = 0;
    uint8_t *packed = malloc(length + 1);
    uint8_t *bytes = calloc(count + 1, GID_BYTES);
    bool enough_memory = packed && bytes;
    if (enough_memory && sodium_base642bin(packed, length, text, length, " \t\r\n", &size, NULL,
                                           sodium_base64_VARIANT_ORIGINAL) != 0)
        fields_refuse(block, "data", TR("is not base64"));
    else if (enough_memory && unpack(packing, packed, size, bytes, count * GID_BYTES) != count * GID_BYTES)
        fields_refuse(block, "data", TR("is damaged, or does not unpack to exactly %zu tiles"), count);
    for (size_t at = 0; at < count && enough_memory && fields_ok(block); at++) {
        const uint8_t *gid = bytes + at * GID_BYTES;
        enough_memory = add_cell(
            cells, cache, gid[0] | (uint32_t)gid[1] << 8 | (uint32_t)gid[2] << 16 | (uint32_t)gid[3] << 24);
    }
    if (!enough_memory)
        fields_refuse(block, "data", TR("out of memory"));
    free(packed);
    free(bytes);
}

// `block` is the layer itself, or one of its chunks.
static void unpack_block(const Fields *layer, const Fields *block, size_t count, CellCache *cache)
{
    static const char *const encodings[] = {"csv", "base64"};

    const char *text = json_string_value(json_object_get(block->object, "data"));
    if (text) {
        int encoding = fields_choice(layer, "encoding", encodings, COUNT_OF(encodings));
        int packing = *tiled_text(layer->object, "compression")
                          ? fields_choice(layer, "compression", PACKINGS, COUNT_OF(PACKINGS))
                          : PACKING_NONE;
        json_t *cells = json_array();
        if (encoding == ENCODING_CSV)
            read_csv(block, text, count, cache, cells);
        else if (fields_ok(layer))
            read_base64(block, text, packing, count, cache, cells);
        json_object_set_new(block->object, "data", cells);
    }
    size_t found = json_array_size(fields_array(block, "data"));
    if (found != count)
        fields_refuse(block, "data",
                      block == layer ? TR("has %zu tiles, but the map has %zu")
                                     : TR("has %zu tiles, but the chunk has %zu"),
                      found, count);
}

static size_t chunk_area(const Fields *chunk)
{
    fields_int(chunk, "x", -CHUNK_REACH, CHUNK_REACH);
    fields_int(chunk, "y", -CHUNK_REACH, CHUNK_REACH);
    return (size_t)fields_int(chunk, "width", 1, STAGE_SIDE_LIMIT) *
           (size_t)fields_int(chunk, "height", 1, STAGE_SIDE_LIMIT);
}

// With no cache it only counts. Returns how many cells were packed.
static size_t visit_blocks(const Fields *layer, size_t map_area, CellCache *cache)
{
    if (map_area > 0) {
        size_t packed = json_is_string(json_object_get(layer->object, "data")) ? map_area : 0;
        if (cache)
            unpack_block(layer, layer, map_area, cache);
        return packed;
    }
    if (!fields_has(layer, "chunks") && json_array_size(json_object_get(layer->object, "data")) > 0)
        fields_refuse(layer, "chunks", TR("is missing"));
    size_t cells = 0;
    json_t *chunks = fields_has(layer, "chunks") ? fields_array(layer, "chunks") : NULL;
    for (size_t at = 0; at < json_array_size(chunks) && fields_ok(layer); at++) {
        Fields chunk =
            fields_of(json_array_get(chunks, at), layer->error, "%s: chunks[%zu]", layer->place, at);
        size_t area = chunk_area(&chunk);
        cells += area;
        if (cache)
            unpack_block(layer, &chunk, area, cache);
    }
    return cells;
}

static void check_cell_count(const Fields *map, size_t cells)
{
    if (cells > TILED_CELL_LIMIT)
        fields_refuse(map, "layers", TR("would unpack to %zu tiles, past the limit of %d"), cells,
                      TILED_CELL_LIMIT);
}

void tiled_unpack_layers(const Fields *map, const TiledLayers *layers, bool notes_form)
{
    Point size = fields_flag_or(map, "infinite", false) ? (Point){0} : tiled_read_size(map);
    size_t area = (size_t)size.x * (size_t)size.y;
    size_t cells = 0;
    for (size_t at = 0; at < layers->count && fields_ok(map); at++) {
        Fields layer = tiled_layer_fields(map, layers->list[at].json);
        cells += layers->list[at].has_tiles ? visit_blocks(&layer, area, NULL) : 0;
    }
    check_cell_count(map, cells);
    CellCache cache = {0};
    for (size_t at = 0; at < layers->count && fields_ok(map); at++) {
        if (!layers->list[at].has_tiles)
            continue;
        Fields layer = tiled_layer_fields(map, layers->list[at].json);
        visit_blocks(&layer, area, &cache);
        if (notes_form && strcmp(tiled_text(layer.object, "encoding"), "base64") == 0)
            json_object_set_new(tiled_form_note(layer.object), "compression",
                                json_string(tiled_text(layer.object, "compression")));
        json_object_del(layer.object, "encoding");
        json_object_del(layer.object, "compression");
    }
    for (int at = 0; at < SHARED_CELLS; at++)
        json_decref(cache.values[at]);
}

// The map's own rectangle, if that holds everything; so a finite map that was made infinite comes back as it
// was.
static Box choose_rectangle(const Fields *map, const TiledLayers *layers)
{
    TiledIndex index = tiled_index_create(map);
    Extent used = extent_of_objects(layers, &index, NULL);
    tiled_index_destroy(&index);
    for (size_t at = 0; at < layers->count; at++) {
        const TiledLayer *layer = &layers->list[at];
        const json_t *chunks = layer->has_tiles ? json_object_get(layer->json, "chunks") : NULL;
        for (size_t next = 0; next < json_array_size(chunks); next++) {
            const json_t *chunk = json_array_get(chunks, next);
            Extent painted =
                extent_of_cells(json_object_get(chunk, "data"), (size_t)tiled_number(chunk, "width"));
            painted = extent_moved(painted, tiled_number(chunk, "x"), tiled_number(chunk, "y"));
            extent_include(&used, painted);
            extent_include(
                &used, extent_moved(painted, round(layer->x / TILE_PIXELS), round(layer->y / TILE_PIXELS)));
        }
    }
    Error unfit = {0};
    Fields own = fields_of(map->object, &unfit, "map");
    Point size = tiled_read_size(&own);
    if (fields_ok(&own) && size.x >= VIEW_WIDTH / TILE && size.y >= VIEW_HEIGHT / TILE && used.left >= 0 &&
        used.top >= 0 && used.right <= size.x && used.bottom <= size.y)
        return (Box){0, 0, size.x, size.y};
    return extent_to_stage_bounds(used, map);
}

static bool join_chunks(json_t *layer, Box rectangle)
{
    int32_t width = rectangle.right - rectangle.left;
    int32_t height = rectangle.bottom - rectangle.top;
    json_t *cells = json_array();
    json_t *nothing = json_integer(0);
    bool good = true;
    for (int32_t at = 0; at < width * height && good; at++)
        good = json_array_append(cells, nothing) == 0;
    json_decref(nothing);
    size_t index;
    json_t *chunk;
    json_array_foreach (json_object_get(layer, "chunks"), index, chunk) {
        int32_t left = (int32_t)tiled_number(chunk, "x") - rectangle.left;
        int32_t top = (int32_t)tiled_number(chunk, "y") - rectangle.top;
        int32_t across = (int32_t)tiled_number(chunk, "width");
        const json_t *data = json_object_get(chunk, "data");
        for (int32_t at = 0; at < (int32_t)json_array_size(data); at++) {
            json_t *cell = json_array_get(data, (size_t)at);
            if (tiled_gid(cell) & TILE_ID_BITS)
                json_array_set(
                    cells, (size_t)(top + at / across) * (size_t)width + (size_t)(left + at % across), cell);
        }
    }
    json_object_del(layer, "chunks");
    json_object_del(layer, "startx");
    json_object_del(layer, "starty");
    json_object_set_new(layer, "width", json_integer(width));
    json_object_set_new(layer, "height", json_integer(height));
    return json_object_set_new(layer, "data", cells) == 0 && good;
}

static void shift(json_t *object, const char *key, int32_t tiles)
{
    if (tiles == 0 || !json_is_number(json_object_get(object, key)))
        return;
    double place = tiled_number(object, key) + (double)tiles * TILE_PIXELS;
    bool whole = fabs(place) < INT32_MAX && place == floor(place);
    json_object_set_new(object, key, whole ? json_integer((json_int_t)place) : json_real(place));
}

void tiled_shift_object(json_t *object, Point tiles)
{
    shift(object, "x", tiles.x);
    shift(object, "y", tiles.y);
}

void tiled_make_finite(const Fields *map, const TiledLayers *layers, bool notes_form)
{
    if (!fields_flag_or(map, "infinite", false) || !fields_ok(map))
        return;
    Box rectangle = choose_rectangle(map, layers);
    Point size = {rectangle.right - rectangle.left, rectangle.bottom - rectangle.top};
    size_t cells = 0;
    for (size_t at = 0; at < layers->count; at++)
        cells += layers->list[at].has_tiles ? (size_t)size.x * (size_t)size.y : 0;
    check_cell_count(map, cells);
    for (size_t at = 0; at < layers->count && fields_ok(map); at++) {
        json_t *layer = layers->list[at].json;
        if (layers->list[at].has_tiles && !join_chunks(layer, rectangle))
            fields_refuse(map, "layers", TR("out of memory"));
        size_t index;
        json_t *object;
        json_array_foreach (json_object_get(layer, "objects"), index, object)
            tiled_shift_object(object, (Point){-rectangle.left, -rectangle.top});
    }
    if (notes_form)
        json_object_update_new(tiled_form_note(map->object),
                               json_pack("{si si}", "x", rectangle.left, "y", rectangle.top));
    json_object_set_new(map->object, "infinite", json_false());
    json_object_set_new(map->object, "width", json_integer(size.x));
    json_object_set_new(map->object, "height", json_integer(size.y));
}

// NULL if nothing is painted in it. `first` is relative to `cells`, and may lie outside them.
static json_t *cut_chunk(const json_t *cells, int32_t width, Point first, json_t *empty)
{
    json_t *data = json_array();
    bool painted = false;
    for (int32_t y = first.y; y < first.y + CHUNK_SIDE; y++)
        for (int32_t x = first.x; x < first.x + CHUNK_SIDE; x++) {
            bool inside = x >= 0 && x < width && y >= 0;
            json_t *cell = inside ? json_array_get(cells, (size_t)y * (size_t)width + (size_t)x) : NULL;
            painted |= cell && tiled_gid(cell) != 0;
            json_array_append(data, cell ? cell : empty);
        }
    if (painted)
        return data;
    json_decref(data);
    return NULL;
}

bool tiled_split_into_chunks(json_t *layer, int32_t width, Point corner)
{
    const json_t *cells = json_object_get(layer, "data");
    Point start = {floor_div(corner.x, CHUNK_SIDE) * CHUNK_SIDE,
                   floor_div(corner.y, CHUNK_SIDE) * CHUNK_SIDE};
    Point end = {corner.x + width, corner.y + (int32_t)(json_array_size(cells) / (size_t)width)};
    json_t *chunks = json_array();
    json_t *empty = json_integer(0);
    bool good = true;
    for (int32_t y = start.y; y < end.y; y += CHUNK_SIDE)
        for (int32_t x = start.x; x < end.x; x += CHUNK_SIDE) {
            json_t *data = cut_chunk(cells, width, (Point){x - corner.x, y - corner.y}, empty);
            if (data)
                good &= json_array_append_new(chunks,
                                              json_pack("{si si si si so}", "x", x, "y", y, "width",
                                                        CHUNK_SIDE, "height", CHUNK_SIDE, "data", data)) == 0;
        }
    json_decref(empty);
    json_object_del(layer, "data");
    return json_object_update_new(
               layer, json_pack("{si si so}", "startx", start.x, "starty", start.y, "chunks", chunks)) == 0 &&
           good;
}

// Returns the size packed, or 0.
static size_t pack(int packing, const uint8_t *bytes, size_t size, uint8_t *packed, size_t capacity)
{
    if (packing == PACKING_NONE) {
        memcpy(packed, bytes, size);
        return size;
    }
    if (packing == PACKING_ZSTD) {
        size_t made = ZSTD_compress(packed, capacity, bytes, size, ZSTD_CLEVEL_DEFAULT);
        return ZSTD_isError(made) ? 0 : made;
    }
    enum { GZIP_HEADER = 16, MEMORY_LEVEL = 8 };
    z_stream stream = {
        .next_in = bytes, .avail_in = (uInt)size, .next_out = packed, .avail_out = (uInt)capacity};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                     MAX_WBITS + (packing == PACKING_GZIP ? GZIP_HEADER : 0), MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return 0;
    bool whole = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return whole ? stream.total_out : 0;
}

// `block` is a layer, or one of its chunks.
static bool pack_block(json_t *block, int packing)
{
    const json_t *cells = json_object_get(block, "data");
    size_t size = json_array_size(cells) * GID_BYTES;
    size_t capacity = ZSTD_compressBound(size) + 64; // which is enough for zlib too
    size_t text_size = sodium_base64_ENCODED_LEN(capacity, sodium_base64_VARIANT_ORIGINAL);
    uint8_t *bytes = malloc(size + capacity + text_size);
    if (!bytes)
        return false;
    uint8_t *packed = bytes + size;
    char *text = (char *)packed + capacity;
    for (size_t at = 0; at < size; at++)
        bytes[at] = (uint8_t)(tiled_gid(json_array_get(cells, at / GID_BYTES)) >> 8 * (at % GID_BYTES));
    size_t packed_size = pack(packing, bytes, size, packed, capacity);
    sodium_bin2base64(text, text_size, packed, packed_size, sodium_base64_VARIANT_ORIGINAL);
    bool good = packed_size > 0 && json_object_set_new(block, "data", json_string(text)) == 0;
    free(bytes);
    return good;
}

bool tiled_pack_layer(json_t *layer, const char *compression)
{
    int packing = COUNT_OF(PACKINGS) - 1;
    while (packing > PACKING_NONE && strcmp(PACKINGS[packing], compression) != 0)
        packing--;
    bool whole = json_object_get(layer, "data");
    const json_t *chunks = whole ? NULL : json_object_get(layer, "chunks");
    bool good = !whole || pack_block(layer, packing);
    for (size_t at = 0; good && at < json_array_size(chunks); at++)
        good = pack_block(json_array_get(chunks, at), packing);
    return good &&
           json_object_update_new(layer, json_pack("{ss ss}", "encoding", "base64", "compression",
                                                   packing == PACKING_NONE ? "" : PACKINGS[packing])) == 0;
}
