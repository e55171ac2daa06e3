// The sets and the dressing that have been loaded, by name.
#pragma once

#include "draw/scenery/stage_view.h"

enum { SCENERY_SET_CAP = ROOM_CAP + 1, SCENERY_PIECE_CAP = 256 };

typedef struct {
    int set_count, piece_count;
    Set sets[SCENERY_SET_CAP];
    struct {
        char name[NAME_SIZE];
        Sprite *art;
    } pieces[SCENERY_PIECE_CAP];
} SceneryCache;

// Loads it if need be. The Set lasts until the next call of either of these.
const Set *scenery_cache_find_set(SceneryCache *cache, Canvas *canvas, const char *name, Error *error);
// Replaces the stock with all that a stage names. Errors name the stage, and what it asked for.
bool scenery_cache_load_level(SceneryCache *cache, Canvas *canvas, const Level *level, Error *error);
// Makes the pixels of the dressing and of every room's set now, to spare a frame in play the wait.
void scenery_cache_preload(const SceneryCache *cache, Canvas *canvas);

// The dressing in view, of the stage that the stock was filled for.
void scenery_cache_draw_dressing(const SceneryCache *cache, const StageView *sight);
