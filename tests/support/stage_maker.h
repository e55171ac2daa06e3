// Building a stage's document in code. Start from stage_document_blank, whose floor is 4 tiles thick.
#pragma once

#include "content/stage_load.h"

json_t *maker_objects(const json_t *map);
// In pixels. The object belongs to the map, and has the next id.
json_t *maker_add_object(json_t *map, const char *type, Point feet, Point size);
int32_t maker_object_id(const json_t *object);
// For the map or an object. It takes `value`.
void maker_set_property(json_t *owner, const char *name, json_t *value);
// In tiles, and clipped to the map.
void maker_paint(json_t *map, Box cells, Tile tile);
// Removes the objects that have problems, until none has. The start stays.
void maker_drop_faulty_objects(json_t *map, const Cast *cast);
// As a client would upload it, but with no spaces, so that the most fits. The caller frees it.
Blob maker_text(const json_t *map);
