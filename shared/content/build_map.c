// Reads a map's own properties, its bounds and its tiles, and passes each object to build_object.
#include "content/stage_builder.h"

#include "base/text.h"
#include "base/translation.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A preset, and then any numbers that the stage gives itself.
static void read_tuning(StageBuilder *builder, const json_t *document)
{
    Preset preset = (Preset)property_of_version_2(builder, document, PROPERTY_TUNING, PRESET_HOUSE);
    bool tuned = false;
    for (PropertyId id = PROPERTY_FIRST_OF_TUNING; id < PROPERTY_COUNT; id++) {
        builder->tuned[id] = property_of_version_2(builder, document, id, catalogue_preset_value(preset, id));
        tuned |= builder->tuned[id] != 0;
    }
    if (!tuned || !builder->cast->tuning)
        return;
    Tuning *tuning = builder->level->tuning = malloc(sizeof *tuning);
    if (!tuning) {
        builder_add_problem(builder, TR("out of memory"));
        return;
    }
    *tuning = *builder->cast->tuning;
    for (PropertyId id = PROPERTY_FIRST_OF_TUNING; id < PROPERTY_COUNT; id++)
        if (builder->tuned[id])
            tuning_set(tuning, property_info(id)->name, builder->tuned[id]);
}

static void read_version(StageBuilder *builder, const json_t *document)
{
    json_t *version = tiled_property(document, "version");
    if (!version)
        return;
    json_t *spelt =
        json_is_string(version) ? json_loads(json_string_value(version), JSON_DECODE_ANY, NULL) : NULL;
    Fields fields = builder_fields(builder, json_pack("{sO}", "version", spelt ? spelt : version));
    fields_version(&fields, STAGE_VERSION_OWN_NAMES);
    json_decref(fields.object);
    json_decref(spelt);
    builder_collect_error(builder);
}

static int32_t read_par(StageBuilder *builder, const json_t *document, PropertyId id)
{
    return property_of_version_2(builder, document, id, property_info(id)->default_number);
}

// Trimmed, and cut between letters. A run of spaces and control characters becomes one space.
static void copy_as_line(const char *text, char line[STAGE_TITLE_SIZE])
{
    size_t size = 0;
    for (bool gap = false; *text;) {
        size_t length = *text == ' ' ? 0 : text_printable_length(text);
        if (length > 0 && size + gap + length >= STAGE_TITLE_SIZE)
            break;
        if (length > 0 && gap)
            line[size++] = ' ';
        memcpy(line + size, text, length);
        size += length;
        gap = length == 0 && size > 0;
        text += length > 0 ? length : 1;
    }
    line[size] = '\0';
}

// An older stage may have a note of its own called "author", so one that is not text is no problem.
static void read_credits(Level *level, const json_t *document)
{
    const PropertyId ids[] = {PROPERTY_HEADING, PROPERTY_STAGE_TITLE, PROPERTY_AUTHOR};
    for (int at = 0; at < COUNT_OF(ids); at++) {
        const char *text = json_string_value(tiled_property(document, property_info(ids[at])->name));
        if (text && *text)
            copy_as_line(text, ids[at] == PROPERTY_AUTHOR ? level->author : level->listed_title);
    }
}

static void read_properties(StageBuilder *builder, const json_t *document)
{
    Level *level = builder->level;
    builder->location = (Problem){0};
    properties_check_list(builder, (json_t *)document);
    builder->location = (Problem){.where = "properties"};
    read_version(builder, document);
    level->heading = property_title_and_text(builder, document, PROPERTY_HEADING, PROPERTY_STAGE_TITLE);
    read_credits(level, document);
    level->encore_applause = property_int(builder, document, PROPERTY_ENCORE);
    snprintf(level->music, NAME_SIZE, "%s", property_info(PROPERTY_MUSIC)->default_text);
    property_asset(builder, document, PROPERTY_MUSIC, level->music);
    property_asset(builder, document, PROPERTY_SCENE, level->scene);
    snprintf(builder->default_room.set, NAME_SIZE, "%s", property_info(PROPERTY_SET)->default_text);
    property_asset(builder, document, PROPERTY_SET, builder->default_room.set);
    builder->default_room.dark = property_int(builder, document, PROPERTY_DARK);
    builder->forgiving = true;
    level->continues_act = property_of_version_2(builder, document, PROPERTY_CONTINUES_ACT, false);
    level->empty_seat = property_of_version_2(builder, document, PROPERTY_EMPTY_SEAT, EMPTY_SEAT_ABSENT);
    level->par = (Par){.seconds = read_par(builder, document, PROPERTY_PAR_SECONDS),
                       .applause = read_par(builder, document, PROPERTY_PAR_APPLAUSE),
                       .hits = read_par(builder, document, PROPERTY_PAR_HITS)};
    builder->forgiving = false;
    read_tuning(builder, document);
}

static Point offset_in_tiles(const TiledLayer *layer)
{
    return (Point){(int32_t)round(layer->x / TILE_PIXELS), (int32_t)round(layer->y / TILE_PIXELS)};
}

// From version 2, a stage is no larger than what is in it.
static Box find_bounds(const Fields *map, const TiledLayers *layers, const TiledIndex *index, Point size)
{
    if (tiled_is_version_1(map->object) || !fields_ok(map))
        return (Box){0, 0, size.x, size.y};
    Extent used = extent_of_objects(layers, index, &(Extent){0, 0, size.x, size.y});
    for (size_t at = 0; at < layers->count; at++) {
        if (!layers->list[at].has_tiles)
            continue;
        Extent painted = extent_of_cells(json_object_get(layers->list[at].json, "data"), (size_t)size.x);
        Point offset = offset_in_tiles(&layers->list[at]);
        extent_include(&used, extent_moved(painted, offset.x, offset.y));
    }
    Box bounds = extent_to_stage_bounds(used, map);
    if (abs_i32(bounds.left) > STAGE_SIDE_LIMIT || abs_i32(bounds.top) > STAGE_SIDE_LIMIT)
        fields_refuse(map, "layers", TR("lie past the limit of %d tiles from the map's corner"),
                      STAGE_SIDE_LIMIT);
    return bounds;
}

Box stage_bounds(const json_t *document)
{
    Error ignored = {0};
    Fields map = fields_of((json_t *)document, &ignored, "map");
    Point size = tiled_read_size(&map);
    TiledLayers layers = tiled_list_layers(&map);
    TiledIndex index = tiled_index_create(&map);
    Box bounds = find_bounds(&map, &layers, &index, size);
    free(layers.list);
    tiled_index_destroy(&index);
    return bounds;
}

static void refuse_tile(StageBuilder *builder, const TiledEntry *tile, Point cell)
{
    builder->location.placed = true;
    builder->location.x = cell.x * TILE_PIXELS + TILE_PIXELS / 2;
    builder->location.y = cell.y * TILE_PIXELS + TILE_PIXELS / 2;
    if (tile && *tiled_type(tile->json))
        builder_add_problem(
            builder, TR("data: the tile at column %d, row %d is a \"%.40s\", which is no tile of this game"),
            cell.x, cell.y, tiled_type(tile->json));
    else
        builder_add_problem(builder, TR("data: the tile at column %d, row %d has no type in the tileset"),
                            cell.x, cell.y);
}

static void paint_layer(StageBuilder *builder, const TiledLayer *layer, Point size, Box bounds)
{
    const json_t *cells = json_object_get(layer->json, "data");
    Point offset = offset_in_tiles(layer);
    if (json_array_size(cells) != (size_t)size.x * (size_t)size.y) {
        builder_add_problem(builder, TR("data: has %zu tiles, but the map has %d"), json_array_size(cells),
                            size.x * size.y);
        return;
    }
    const TiledEntry *tile = NULL;
    uint32_t last_gid = 0;
    for (int32_t at = 0; at < size.x * size.y; at++) {
        uint32_t gid = tiled_gid(json_array_get(cells, (size_t)at)) & TILE_ID_BITS;
        if (gid == 0)
            continue;
        Point cell = {at % size.x + offset.x, at / size.x + offset.y};
        // A run of one invalid tile is one problem.
        if (gid != last_gid) {
            if (!last_gid && (fabs(layer->x - offset.x * TILE_PIXELS) >= 0.5 ||
                              fabs(layer->y - offset.y * TILE_PIXELS) >= 0.5))
                builder_add_problem(builder, TR("its offset must be a whole number of tiles"));
            last_gid = gid;
            tile = tiled_find_tile(&builder->index, gid);
            if (!tile || tile->kind == TILE_KIND_COUNT)
                refuse_tile(builder, tile, cell);
            if (!builder_should_continue(builder))
                return;
        }
        if (!box_contains(bounds, cell) && builder->purpose != BUILD_TO_PREVIEW) {
            builder_add_problem(builder, TR("its offset moves tiles off the map"));
            return;
        }
        if (tile && tile->kind != TILE_KIND_COUNT && box_contains(bounds, cell))
            builder->level->tiles[(cell.y - bounds.top) * builder->level->width + cell.x - bounds.left] =
                (uint8_t)tile->kind;
    }
}

static bool allocate_level(const TiledLayers *layers, Box bounds, Level *level)
{
    size_t objects = 1;
    for (size_t at = 0; at < layers->count; at++)
        objects += json_array_size(json_object_get(layers->list[at].json, "objects"));
    size_t things = objects < THING_CAP ? objects : THING_CAP;
    level->width = bounds.right - bounds.left;
    level->height = bounds.bottom - bounds.top;
    level->origin = (Point){bounds.left * TILE, bounds.top * TILE};
    level->tiles = calloc((size_t)level->width, (size_t)level->height);
    level->things = calloc(things, sizeof *level->things);
    level->texts = calloc(things, sizeof *level->texts);
    level->dressing = calloc(objects, sizeof *level->dressing);
    return level->tiles && level->things && level->texts && level->dressing;
}

static bool has_set_piece(const StageBuilder *builder, const TiledLayers *layers)
{
    for (size_t at = 0; at < layers->count; at++) {
        const json_t *objects =
            layers->list[at].has_tiles ? NULL : json_object_get(layers->list[at].json, "objects");
        for (size_t next = 0; next < json_array_size(objects); next++) {
            const ObjectType *type =
                catalogue_find(&builder->catalogue, tiled_type(json_array_get(objects, next)));
            if (type && type->kind == THING_SET_PIECE)
                return true;
        }
    }
    return false;
}

static void read_layers(StageBuilder *builder, const TiledLayers *layers, Point size, Box bounds)
{
    Level *level = builder->level;
    level->thing_count = 1;
    builder->has_set_piece = has_set_piece(builder, layers);
    builder->default_room.box = (Box){0, 0, level->width * TILE, level->height * TILE};
    for (size_t at = 0; at < layers->count && builder_should_continue(builder); at++) {
        const TiledLayer *layer = &layers->list[at];
        const json_t *objects = layer->has_tiles ? NULL : json_object_get(layer->json, "objects");
        for (size_t next = 0; next < json_array_size(objects) && builder_should_continue(builder); next++)
            build_object(builder, layer, json_array_get(objects, next));
        if (!layer->has_tiles)
            continue;
        builder->location = (Problem){0};
        snprintf(builder->location.where, sizeof builder->location.where, "layer \"%.40s\"",
                 tiled_text(layer->json, "name"));
        paint_layer(builder, layer, size, bounds);
    }
    if (level->room_count == 0)
        level->rooms[level->room_count++] = builder->default_room;
}

bool build_map(StageBuilder *builder, const json_t *document)
{
    builder->is_version_1 = tiled_is_version_1(document);
    read_properties(builder, document);
    builder->location = (Problem){0};
    Fields map = builder_fields(builder, (json_t *)document);
    tiled_check_grid(&map);
    if (builder->is_version_1 && builder->purpose != BUILD_TO_PREVIEW) {
        fields_int(&map, "width", VIEW_WIDTH / TILE, STAGE_SIDE_LIMIT);
        fields_int(&map, "height", VIEW_HEIGHT / TILE, STAGE_SIDE_LIMIT);
    }
    Point size = tiled_read_size(&map);
    TiledLayers layers = tiled_list_layers(&map);
    builder->index = tiled_index_create(&map);
    Box bounds = builder->purpose == BUILD_TO_PREVIEW ? (Box){0, 0, size.x, size.y}
                                                      : find_bounds(&map, &layers, &builder->index, size);
    if (fields_ok(&map) && !allocate_level(&layers, bounds, builder->level))
        fields_refuse(&map, "layers", TR("out of memory"));
    bool readable = builder_collect_error(builder);
    if (readable)
        read_layers(builder, &layers, size, bounds);
    free(layers.list);
    tiled_index_destroy(&builder->index);
    return readable;
}
