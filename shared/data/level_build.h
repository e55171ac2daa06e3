// The passes that turn a Tiled document into a Level, in order. Private to this folder.
#pragma once

#include "base/document.h"
#include "data/level.h"

// Each reports a fault through its Fields or Error, and leaves the level fit for level_destroy.
void tiled_read_map(const Fields *map, const Cast *cast, Level *level);
// Links are left as the map's ids.
void tiled_read_object(const Fields *layer, json_t *entry, Point offset, const Cast *cast, Level *level);
bool level_link_things(Level *level, const Cast *cast, Error *error);
bool level_index_things(Level *level, Error *error);
bool level_find_ledges(Level *level, Error *error);

// Tiled's list of properties as one object, which the caller releases.
json_t *tiled_properties(const Fields *owner);
// Tiled 1.9 wrote "class" where the others write "type".
const char *tiled_type(const Fields *fields);
Words tiled_words(const Fields *properties, const char *title_key, const char *text_key);
// Changes only what the properties give.
void tiled_read_set(const Fields *properties, Room *room);
