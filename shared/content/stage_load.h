// Loads a stage from a Tiled map, in TMX or JSON.
#pragma once

#include "data/level.h"

// NULL comes with an error that names the file, the place and the cause. TMX or JSON.
Level *level_load(const char *path, const Cast *cast, Error *error);
// Never touches the disk: `path` only names the stage.
Level *level_parse(const char *path, const char *bytes, size_t size, const Cast *cast, Error *error);
