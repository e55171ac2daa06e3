// From a Tiled map, as a file, a text or a plain document (stage_document.h), to a Level; or to a list of
// what is wrong with it.
#pragma once

#include "content/stage_document.h"

enum { PROBLEM_CAP = 200 };

typedef struct {
    char where[160];   // such as `layer "puppets": object 12`; "" for the whole stage
    char cause[400];   // such as `to: must link to a door`, translated
    int32_t object_id; // 0 if it is no object's
    bool placed;
    int32_t x, y; // in the document's pixels, with the layers' offsets: an object's feet, a tile's middle
} Problem;

typedef struct {
    int32_t count;
    bool more; // than the list holds
    Problem list[PROBLEM_CAP];
} Problems;

// NULL comes with an error that names the file, the place and the cause. TMX or JSON.
Level *level_load(const char *path, const Cast *cast, Error *error);
// Never touches the disk: `path` only names the stage.
Level *level_parse(const char *path, const char *bytes, size_t size, const Cast *cast, Error *error);
// The document is only read. The Level is named after `path`, which is never opened, and carries its own
// source. NULL comes with the first problem in `error`, and with all of them in `problems` unless that is
// NULL.
Level *level_from_document(const char *path, const json_t *document, const Cast *cast, Problems *problems,
                           Error *error);
// The same problems for less work, and also any scenery, music or dressing that this copy of the game lacks.
// True if there are none.
bool stage_check(const json_t *document, const Cast *cast, Problems *problems);
// For drawing a stage while it is made: the whole map, padding and all, so its origin is (0, 0). Objects of
// no known type are left out, and other faults are passed over. It has no source and no hash, may have no
// start (things[0].id is then 0), and must never be played. NULL if the map itself is unreadable.
Level *level_build_preview(const json_t *document, const Cast *cast);
// The part of the map that would be played, in tiles.
Box stage_bounds(const json_t *document);
// True if `level` is of version 1 and would be another stage as version 2. `advice` then tells its author how
// they differ and what to change, in English, to follow the file's name.
bool stage_version_advice(const Level *level, const Cast *cast, Error *advice);
// True if `level` loaded in spite of a bad value, in a property that the first release did not know. `advice`
// then names the first, in the same way.
bool stage_has_ignored_value(const Level *level, const Cast *cast, Error *advice);
// Whether this copy of the game has the scenery and dressing that `level` names. The error lists
// what is missing, and does not name the stage.
bool level_check_assets(const Level *level, Error *error);
