#include "content/stage_limits.h"

#include "base/translation.h"
#include "content/stage_builder.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
static const struct {
    int32_t most;
    const char *label, *text;
} LIMITS[STAGE_VERDICT_COUNT] = {
    [STAGE_WITHIN_LIMITS] = {0, "within limits", ""},
    [STAGE_NOT_PLAYABLE] = {0, "not playable", TR_LATER("It could not be read as a playable stage.")},
    [STAGE_LIMIT_BYTES] = {256 << 10, "bytes",
        TR_LATER("It is over %d bytes, as uncompressed JSON. Make it smaller, or merge its tile layers.")},
    [STAGE_LIMIT_ELEMENTS] = {8000, "elements", TR_LATER("It has over %d layers, objects and properties in all.")},
    [STAGE_LIMIT_TEXT] = {2000, "text", TR_LATER("One of its texts is over %d bytes long.")},
    [STAGE_LIMIT_PROPERTIES] = {64, "properties", TR_LATER("The map or one of its objects has over %d properties.")},
    [STAGE_LIMIT_TILES] = {80000, "tiles", TR_LATER("Its area is over %d tiles.")},
    [STAGE_LIMIT_ROWS] = {400, "rows", TR_LATER("It is over %d tiles high.")},
    [STAGE_LIMIT_OBJECTS] = {1000, "objects", TR_LATER("It has over %d objects, counting its dressing.")},
    [STAGE_LIMIT_GRID] = {100000, "reach", TR_LATER("Too many of its objects are very large or travel very far.")},
    [STAGE_LIMIT_CROWD] = {160, "crowd", TR_LATER("It has over %d objects within a screen's width of one place. Spread them out.")},
    [STAGE_LIMIT_FLOORS] = {24, "floors",
        TR_LATER("It has over %d decks, shadows and other machines to stand on near one place. Spread them out.")},
    [STAGE_LIMIT_LEDGES] = {1000, "ledges", TR_LATER("It has over %d separate stretches of floor.")},
    [STAGE_LIMIT_LINKS] = {64, "links", TR_LATER("One stretch of its floor has over %d others within a hop. Break it up.")},
};
// clang-format on

int32_t stage_limit(StageVerdict limit)
{
    return LIMITS[limit].most;
}

Error stage_verdict_text(StageVerdict verdict)
{
    Error text = {""};
    if (verdict != STAGE_WITHIN_LIMITS)
        error_set(&text, TR(LIMITS[verdict].text), LIMITS[verdict].most);
    return text;
}

const char *stage_verdict_label(StageVerdict verdict)
{
    return LIMITS[verdict].label;
}

// The first failure sticks. These two are true while there has been none.
static bool require(bool holds, StageVerdict otherwise, StageVerdict *verdict)
{
    if (!holds && *verdict == STAGE_WITHIN_LIMITS)
        *verdict = otherwise;
    return *verdict == STAGE_WITHIN_LIMITS;
}

static bool require_within(size_t count, StageVerdict limit, StageVerdict *verdict)
{
    return require(count <= (size_t)LIMITS[limit].most, limit, verdict);
}

// Loading copies a tile's properties to each object that shows it. A plain document has had that done.
// False if there were none.
static bool empty_tile_properties(json_t *document)
{
    bool found = false;
    const json_t *tilesets = json_object_get(document, "tilesets");
    for (size_t set = 0; set < json_array_size(tilesets); set++) {
        const json_t *tiles = json_object_get(json_array_get(tilesets, set), "tiles");
        for (size_t tile = 0; tile < json_array_size(tiles); tile++) {
            json_t *properties = json_object_get(json_array_get(tiles, tile), "properties");
            found |= properties && (!json_is_array(properties) || json_array_size(properties) > 0);
            json_array_clear(properties);
        }
    }
    return found;
}

bool stage_to_plain_text(const Level *level, Blob *text, Error *error)
{
    *text = (Blob){0};
    json_t *document = stage_document_parse(level->name, level->source.bytes, level->source.size, error);
    empty_tile_properties(document);
    bool written = document && stage_document_text("stage.tmj", document, text, error);
    json_decref(document);
    return written;
}

// ---- The text

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void check_values(json_t *value, StageVerdict *verdict)
{
    require_within(json_string_length(value), STAGE_LIMIT_TEXT, verdict);
    require_within(json_array_size(json_object_get(value, "properties")), STAGE_LIMIT_PROPERTIES, verdict);
    for (size_t at = 0; at < json_array_size(value); at++)
        check_values(json_array_get(value, at), verdict);
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        check_values(json_object_iter_value(at), verdict);
}

json_t *stage_parse_within_limits(const Blob *text, StageVerdict *verdict)
{
    *verdict = STAGE_WITHIN_LIMITS;
    if (!require_within(text->size, STAGE_LIMIT_BYTES, verdict) ||
        !require_within((size_t)tiled_measure_json(text->bytes, text->size).nodes, STAGE_LIMIT_ELEMENTS,
                        verdict))
        return NULL;
    json_t *document = tiled_parse_json("stage", text->bytes, text->size, &(Error){0});
    if (require(json_is_object(document), STAGE_NOT_PLAYABLE, verdict))
        check_values(document, verdict);
    if (*verdict == STAGE_WITHIN_LIMITS)
        return document;
    json_decref(document);
    return NULL;
}

// ---- The map

static bool check_size(int32_t width, int32_t height, StageVerdict *verdict)
{
    return require_within((size_t)width * (size_t)height, STAGE_LIMIT_TILES, verdict) &&
           require_within((size_t)height, STAGE_LIMIT_ROWS, verdict);
}

static bool check_layers(json_t *document, StageVerdict *verdict)
{
    Error error = {0};
    Fields map = fields_of(document, &error, "stage");
    Point size = tiled_read_size(&map);
    TiledLayers layers = tiled_list_layers(&map);
    require(!fields_flag_or(&map, "infinite", false) && fields_ok(&map), STAGE_NOT_PLAYABLE, verdict);
    size_t objects = 0;
    for (size_t at = 0; at < layers.count; at++) {
        const json_t *layer = layers.list[at].json;
        bool plain = json_array_size(json_object_get(layer, "data")) == (size_t)size.x * (size_t)size.y &&
                     !json_object_get(layer, "chunks");
        require(plain || !layers.list[at].has_tiles, STAGE_NOT_PLAYABLE, verdict);
        objects += json_array_size(json_object_get(layer, "objects"));
    }
    free(layers.list);
    return check_size(size.x, size.y, verdict) && require_within(objects, STAGE_LIMIT_OBJECTS, verdict);
}

// ---- The cost of a tick. Actors and snapshots have caps of their own, so what a stage can add is the length
// of the lists that each tick walks.

static size_t longest_list(const ThingGrid *grid)
{
    int32_t longest = 0;
    for (int32_t cell = 0; cell < grid->columns * grid->rows; cell++)
        longest = max_i32(longest, grid->starts[cell + 1] - grid->starts[cell]);
    return (size_t)longest;
}

static bool check_tick_cost(const Level *level, StageVerdict *verdict)
{
    require_within(longest_list(&level->around), STAGE_LIMIT_CROWD, verdict);
    require_within(longest_list(&level->floors), STAGE_LIMIT_FLOORS, verdict);
    require_within((size_t)level->ledge_count, STAGE_LIMIT_LEDGES, verdict);
    for (int32_t ledge = 0; ledge < level->ledge_count; ledge++)
        require_within((size_t)level->ledges[ledge].link_count, STAGE_LIMIT_LINKS, verdict);
    return *verdict == STAGE_WITHIN_LIMITS;
}

Level *stage_build_within_limits(json_t *document, const Cast *cast, StageVerdict *verdict)
{
    *verdict = STAGE_WITHIN_LIMITS;
    Error error = {0};
    if (!require(!empty_tile_properties(document), STAGE_NOT_PLAYABLE, verdict) ||
        !check_layers(document, verdict) ||
        !require(tiled_normalize("stage", document, TILED_NO_FILES, &(bool){false}, &error),
                 STAGE_NOT_PLAYABLE, verdict))
        return NULL;
    // Layers' offsets can make a stage larger than its map.
    Box bounds = stage_bounds(document);
    if (!check_size(bounds.right - bounds.left, bounds.bottom - bounds.top, verdict))
        return NULL;
    StageBuilder builder = {
        .purpose = BUILD_TO_PLAY, .cast = cast, .grid_limit = stage_limit(STAGE_LIMIT_GRID)};
    Level *level = builder_build_level(&builder, "stage", document, &error);
    require(!builder.over_grid_limit, STAGE_LIMIT_GRID, verdict);
    if (require(level, STAGE_NOT_PLAYABLE, verdict) && check_tick_cost(level, verdict))
        return level;
    level_destroy(level);
    return NULL;
}

Level *stage_load_within_limits(const Blob *text, const Cast *cast, StageVerdict *verdict)
{
    json_t *document = stage_parse_within_limits(text, verdict);
    Level *level = document ? stage_build_within_limits(document, cast, verdict) : NULL;
    json_decref(document);
    return level;
}
