// The sets and the dressing that have been loaded, by name.
#pragma once

#include "draw/scenery/stage_view.h"

enum { SCENERY_SET_CAP = 2 * ROOM_CAP + 1, SCENERY_PIECE_CAP = 256 };

typedef struct {
    char name[NAME_SIZE];
    Sprite *sprite;
    // Its other drawing, if a set that the stage transforms into has one, and that set's name.
    Sprite *transformed;
    char transformed_in[NAME_SIZE];
} SceneryPiece;

typedef struct {
    int set_count, piece_count;
    Set sets[SCENERY_SET_CAP];
    SceneryPiece pieces[SCENERY_PIECE_CAP];
} SceneryCache;

// Loads it if need be. The Set lasts until the next call of either of these.
const Set *scenery_cache_find_set(SceneryCache *cache, Canvas *canvas, const char *name, Error *error);
// Replaces the contents with all that a stage names. Errors name the stage, and what it asked for.
bool scenery_cache_load_level(SceneryCache *cache, Canvas *canvas, const Level *level, Error *error);
// Rasterises the dressing and every room's set now, so that no frame of play has to.
void scenery_cache_preload(const SceneryCache *cache, Canvas *canvas);

// Draws the dressing (decoration) in view. The cache must have been loaded for this stage.
void scenery_cache_draw_dressing(const SceneryCache *cache, const StageView *view);
