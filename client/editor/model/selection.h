// What is chosen on the stage, and what has been copied from it.
#pragma once

#include "editor/model/palette.h"

// All zeros is nothing.
typedef struct {
    Area cells;
    json_t *objects; // an array of the document's own
} Selection;

typedef struct {
    Coord size;      // in cells
    int32_t layers;  // 0 if it is objects alone
    uint32_t *gids;  // layer by layer, then row by row
    json_t *objects; // copies, each in an array after its x, y, width and height from the corner
} Clip;

void selection_clear(Selection *selection);
void selection_add(Selection *selection, json_t *object);
// That object alone, or nothing if it is NULL.
void selection_set(Selection *selection, json_t *object);
// Those cells, and the pieces whose middles are in them.
void selection_of_cells(Selection *selection, Draft *draft, Area cells);
bool selection_has(const Selection *selection, const json_t *object);
bool selection_is_empty(const Selection *selection);
// The piece, if it is just one and no cells.
MapObject selection_only(const Selection *selection, Draft *draft);
// Forgets whatever is no longer in the document.
void selection_prune(Selection *selection, Draft *draft);

void selection_erase(Selection *selection, Draft *draft);
// By whole cells. `selection->cells` is left for the caller to move.
void selection_move(const Selection *selection, Draft *draft, Coord by);

// False if memory ran out.
bool clip_copy(Clip *clip, const Selection *selection, Draft *draft);
// One of its tiles, counting cells from its corner.
uint32_t clip_gid(const Clip *clip, int32_t layer, Coord cell);
// One of its objects, with a box measured from the corner.
MapObject clip_piece(const Clip *clip, const Draft *draft, size_t index);
// Links between its pieces follow the copies. What was put down becomes the selection.
void clip_paste(const Clip *clip, Draft *draft, Coord corner, Selection *selection);
void clip_free(Clip *clip);
