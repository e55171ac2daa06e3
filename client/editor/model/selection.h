// What is selected on the stage, and the clipboard that it is copied to.
#pragma once

#include "editor/model/objects.h"

// All zeros is empty.
typedef struct {
    Area cells;      // width 0 if only objects are selected
    json_t *objects; // a set of the document's objects, keyed by address
} Selection;

// All zeros is empty.
typedef struct {
    Coord size;         // in cells
    int32_t layers;     // 0 if it holds only objects
    uint32_t *gids;     // layer by layer, then row by row
    MapObject *objects; // copies, with boxes relative to the clipboard's corner
    int32_t object_count;
} Clipboard;

void selection_clear(Selection *selection);
void selection_add(Selection *selection, json_t *json);
// Selects only that object, or nothing if it is NULL.
void selection_set(Selection *selection, json_t *json);
// Selects those cells, and the objects whose centres are in them.
void selection_of_cells(Selection *selection, Draft *draft, Area cells);
bool selection_has(const Selection *selection, const json_t *json);
bool selection_is_empty(const Selection *selection);
// The selected object, if there is exactly one and no cells are selected.
MapObject selection_single(const Selection *selection, Draft *draft);
// Drops the objects that are no longer in the document.
void selection_prune(Selection *selection, Draft *draft);

void selection_erase(Selection *selection, Draft *draft);
// Moves its tiles and objects by whole cells. The caller moves `selection->cells`.
void selection_move(const Selection *selection, Draft *draft, Coord by);

// False if nothing is selected, or memory ran out.
bool clipboard_copy(Clipboard *clipboard, const Selection *selection, Draft *draft);
// `cell` is relative to the clipboard's corner.
uint32_t clipboard_gid(const Clipboard *clipboard, int32_t layer, Coord cell);
// Pastes with its top left at that cell, and selects what was pasted.
void clipboard_paste(const Clipboard *clipboard, Draft *draft, Coord corner, Selection *selection);
void clipboard_free(Clipboard *clipboard);
