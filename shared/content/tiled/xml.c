#include "content/tiled/xml.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
#define ONE(parent, tag) {parent, tag, tag, false, NULL, NULL}
#define MANY(parent, tag, key, wrapper) {parent, tag, key, true, wrapper, NULL}
#define LAYER(parent, tag, type) {parent, tag, "layers", true, NULL, type}
#define LAYERS(parent) LAYER(parent, "layer", "tilelayer"), LAYER(parent, "objectgroup", "objectgroup"), \
                       LAYER(parent, "imagelayer", "imagelayer"), LAYER(parent, "group", "group")

const XmlRule XML_RULES[XML_RULE_COUNT] = {
    ONE("map", "editorsettings"), ONE("editorsettings", "chunksize"), ONE("editorsettings", "export"),
    ONE("tileset", "tileoffset"), ONE("tileset", "grid"), ONE("tileset", "transformations"),
    MANY(NULL, "property", "properties", "properties"),
    MANY("map", "tileset", "tilesets", NULL),
    MANY("tileset", "tile", "tiles", NULL),
    {"tile", "objectgroup", "objectgroup", false, NULL, "objectgroup"},
    MANY("tile", "frame", "animation", "animation"),
    MANY("tileset", "wangset", "wangsets", "wangsets"),
    MANY("wangset", "wangcolor", "colors", NULL),
    MANY("wangset", "wangtile", "wangtiles", NULL),
    LAYERS("map"), LAYERS("group"),
    MANY("objectgroup", "object", "objects", NULL),
    ONE("object", "text"),
    ONE("template", "tileset"), ONE("template", "object"),
};

// Both in alphabetical order.
static const char *const NUMBERS[] = {
    "columns", "compressionlevel", "duration", "firstgid", "gid", "height", "hexsidelength", "id", "margin",
    "nextlayerid", "nextobjectid", "offsetx", "offsety", "opacity", "parallaxoriginx", "parallaxoriginy",
    "parallaxx", "parallaxy", "pixelsize", "probability", "rotation", "spacing", "tile", "tilecount",
    "tileheight", "tileid", "tilewidth", "width", "x", "y"};
static const char *const FLAGS[] = {
    "bold", "hflip", "infinite", "italic", "kerning", "locked", "preferuntransformed", "repeatx", "repeaty",
    "rotate", "strikeout", "underline", "vflip", "visible", "wrap"};
// clang-format on

static int compare_name(const void *name, const void *entry)
{
    return strcmp(name, *(const char *const *)entry);
}

bool xml_holds_number(const char *attribute)
{
    return bsearch(attribute, (const void *)NUMBERS, COUNT_OF(NUMBERS), sizeof *NUMBERS, compare_name) !=
           NULL;
}

bool xml_holds_flag(const char *attribute)
{
    return bsearch(attribute, (const void *)FLAGS, COUNT_OF(FLAGS), sizeof *FLAGS, compare_name) != NULL;
}

bool xml_is(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}
