// What a stage of version 1 is missing. It is found by building the same map as the newest version.
#include "content/stage_check.h"

#include "content/tiled/tiled.h"

#define HOW_TO_OPT_IN "give the map the whole-number property \"version\", set to %d"

static void claim_newest_version(json_t *document)
{
    if (!json_object_get(document, "properties"))
        json_object_set_new(document, "properties", json_array());
    json_array_append_new(json_object_get(document, "properties"),
                          json_pack("{ss si}", "name", "version", "value", STAGE_VERSION));
}

static void compare_with_newest(const Level *level, json_t *document, const Cast *cast, Error *advice)
{
    claim_newest_version(document);
    Box bounds = stage_bounds(document);
    Point size = {bounds.right - bounds.left, bounds.bottom - bounds.top};
    Level *newest = level_from_document(level->name, document, cast, NULL, &(Error){0});
    if (size.x < level->width || size.y < level->height)
        error_set(advice,
                  "is a stage of version 1, so its empty padding counts and it is %d by %d tiles; "
                  "to trim it to %d by %d, " HOW_TO_OPT_IN,
                  level->width, level->height, size.x, size.y, STAGE_VERSION);
    else if (!newest || newest->hash != level->hash)
        error_set(advice,
                  "is a stage of version 1, so some of it is ignored, such as a speed, a tuning, a rotation "
                  "or a layer's offset; to have all of it read, " HOW_TO_OPT_IN,
                  STAGE_VERSION);
    level_destroy(newest);
}

bool stage_version_advice(const Level *level, const Cast *cast, Error *advice)
{
    *advice = (Error){0};
    json_t *document =
        stage_document_parse(level->name, level->source.bytes, level->source.size, &(Error){0});
    if (document && tiled_is_version_1(document))
        compare_with_newest(level, document, cast, advice);
    json_decref(document);
    return advice->text[0] != '\0';
}
