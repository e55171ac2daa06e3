#include "content/stage_document.h"

#include "base/paths.h"
#include "base/text.h"
#include "base/translation.h"
#include "content/catalogue.h"
#include "content/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

#define TILESET_PICTURE "tiles.png"

// What the frame hides.
enum { WALL_TILES = 2, FLOOR_TILES = 4 };

json_t *stage_document_parse(const char *name, const char *bytes, size_t size, Error *error)
{
    return tiled_read_normalized(name, bytes, size, TILED_NO_FILES, &(bool){false}, error);
}

static json_t *read_file(const char *path, TiledAccess access, Error *error)
{
    Blob text;
    if (!file_read(path, DOCUMENT_SIZE_LIMIT, &text, error))
        return NULL;
    json_t *document = tiled_read_normalized(path, text.bytes, text.size, access, &(bool){false}, error);
    blob_free(&text);
    return document;
}

json_t *stage_document_load(const char *path, Error *error)
{
    return read_file(path, TILED_ON_DISK, error);
}

json_t *stage_document_load_to_edit(const char *path, Error *error)
{
    return read_file(path, TILED_TO_EDIT, error);
}

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && text_equals_any_case(dot, strlen(dot), ending);
}

bool stage_has_extension(const char *path)
{
    return ends_in(path, ".tmj") || ends_in(path, ".tmx") || ends_in(path, ".json");
}

bool stage_document_text(const char *path, const json_t *document, Blob *text, Error *error)
{
    TextBuffer out = {0};
    bool good = true;
    if (ends_in(path, ".tmx") || ends_in(path, ".xml"))
        good = tiled_write_xml(document, &out, error) || error_at(error, "%s", path);
    else
        tiled_write_json(document, &out);
    if (out.failed)
        good = error_set(error, TR("%s: out of memory"), path);
    else if (out.size > DOCUMENT_SIZE_LIMIT)
        good =
            error_set(error, TR("%s: larger than the limit of %zu bytes"), path, (size_t)DOCUMENT_SIZE_LIMIT);
    *text = (Blob){out.bytes, out.size};
    if (!good)
        blob_free(text);
    return good;
}

// Only Tiled needs it, so the stage counts as saved even if this fails.
static void copy_tileset_image(const char *path, const json_t *document)
{
    const json_t *tilesets = json_object_get(document, "tilesets");
    bool wanted = false;
    for (size_t at = 0; at < json_array_size(tilesets); at++)
        wanted |= strcmp(tiled_text(json_array_get(tilesets, at), "image"), TILESET_PICTURE) == 0;
    Path copy = tiled_relative_path(path, TILESET_PICTURE);
    Blob picture;
    Error ignored;
    if (!wanted || file_exists(copy.text) ||
        !file_read(path_shipped("levels/" TILESET_PICTURE).text, DOCUMENT_SIZE_LIMIT, &picture, &ignored))
        return;
    file_write(copy.text, picture.bytes, picture.size, &ignored);
    blob_free(&picture);
}

bool stage_document_save(const char *path, const json_t *document, Error *error)
{
    json_t *restored = tiled_form_restore(document, path);
    if (!restored)
        return error_set(error, TR("%s: out of memory"), path);
    Blob text;
    bool saved =
        stage_document_text(path, restored, &text, error) && file_write(path, text.bytes, text.size, error);
    blob_free(&text);
    if (saved)
        copy_tileset_image(path, restored);
    json_decref(restored);
    return saved;
}

static json_t *own_tileset(uint32_t first_gid)
{
    enum { PAINTED = TILE_KIND_COUNT - 1 };
    json_t *tiles = json_array();
    for (int kind = TILE_SOLID; kind < TILE_KIND_COUNT; kind++)
        json_array_append_new(tiles,
                              json_pack("{si ss}", "id", kind - TILE_SOLID, "type", TILE_TYPES[kind].name));
    return json_pack("{sI ss ss si si si si si si si si so}", "firstgid", (json_int_t)first_gid, "name",
                     "stage", "image", TILESET_PICTURE, "imagewidth", PAINTED * TILE_PIXELS, "imageheight",
                     TILE_PIXELS, "tilewidth", TILE_PIXELS, "tileheight", TILE_PIXELS, "tilecount", PAINTED,
                     "columns", PAINTED, "margin", 0, "spacing", 0, "tiles", tiles);
}

static json_t *standing_object(int id, const char *type, Point feet, int width, int height)
{
    return json_pack("{si ss ss si si si si si sb}", "id", id, "type", type, "name", "", "x",
                     feet.x - width / 2, "y", feet.y - height, "width", width, "height", height, "rotation",
                     0, "visible", true);
}

static json_t *new_layer(int id, const char *name, const char *type)
{
    return json_pack("{si ss ss si si si sb}", "id", id, "name", name, "type", type, "x", 0, "y", 0,
                     "opacity", 1, "visible", true);
}

json_t *stage_document_blank(int32_t width, int32_t height)
{
    width = clamp_i32(width, VIEW_WIDTH / TILE, STAGE_SIDE_LIMIT);
    height = clamp_i32(height, VIEW_HEIGHT / TILE, min_i32(STAGE_SIDE_LIMIT, STAGE_AREA_LIMIT / width));
    json_t *cells = json_array();
    for (int32_t row = 0; row < height; row++)
        for (int32_t column = 0; column < width; column++) {
            bool solid = column < WALL_TILES || column >= width - WALL_TILES || row >= height - FLOOR_TILES;
            json_array_append_new(cells, json_integer(solid ? TILE_SOLID : TILE_EMPTY));
        }
    json_t *tiles = new_layer(1, "tiles", "tilelayer");
    json_object_update_new(tiles, json_pack("{si si so}", "width", width, "height", height, "data", cells));

    int32_t floor = (height - FLOOR_TILES) * TILE_PIXELS;
    json_t *start = standing_object(1, "start", (Point){5 * TILE_PIXELS + TILE_PIXELS / 2, floor}, 40, 88);
    json_t *way_out = standing_object(2, "exit", (Point){(width - 5) * TILE_PIXELS, floor}, 80, 160);
    json_t *objects = new_layer(2, "objects", "objectgroup");
    json_object_update_new(objects,
                           json_pack("{ss s[oo]}", "draworder", "topdown", "objects", start, way_out));

    return json_pack("{ss ss ss ss sb si si si si ss si si s[{ss ss si}] s[o] s[oo]}", "type", "map",
                     "version", "1.8", "orientation", "orthogonal", "renderorder", "right-down", "infinite",
                     false, "width", width, "height", height, "tilewidth", TILE_PIXELS, "tileheight",
                     TILE_PIXELS, "backgroundcolor", "#f3e7ce", "nextlayerid", 3, "nextobjectid", 3,
                     "properties", "name", "version", "type", "int", "value", STAGE_VERSION, "tilesets",
                     own_tileset(TILE_SOLID), "layers", tiles, objects);
}

static TiledIndex index_of(const json_t *document)
{
    Error ignored = {0};
    Fields map = fields_of((json_t *)document, &ignored, "map");
    return tiled_index_create(&map);
}

void stage_object_corner(const json_t *document, const json_t *object, double *across, double *down)
{
    *across = *down = 0;
    if (!json_object_get(object, "gid"))
        return;
    TiledIndex index = index_of(document);
    Extent box = tiled_object_extent(&index, object, tiled_is_version_1(document));
    *across = box.left - tiled_number(object, "x");
    *down = box.top - tiled_number(object, "y");
    tiled_index_destroy(&index);
}

Tile stage_document_tile(const json_t *document, uint32_t gid)
{
    if (!(gid & TILE_ID_BITS))
        return TILE_EMPTY;
    TiledIndex index = index_of(document);
    const TiledEntry *tile = tiled_find_tile(&index, gid);
    Tile kind = tile ? tile->kind : TILE_KIND_COUNT;
    tiled_index_destroy(&index);
    return kind;
}

uint32_t stage_document_gid(json_t *document, Tile tile)
{
    if (tile == TILE_EMPTY)
        return 0;
    TiledIndex index = index_of(document);
    uint32_t gid = 0;
    for (size_t at = 0; at < index.tile_count && !gid; at++)
        if (tiled_find_tile(&index, index.tiles[at].gid)->kind == tile)
            gid = index.tiles[at].gid;
    tiled_index_destroy(&index);
    uint32_t first = gid ? 0 : tiled_free_gid(document);
    if (!first)
        return gid;
    json_array_append_new(json_object_get(document, "tilesets"), own_tileset(first));
    return first + tile - TILE_SOLID;
}
