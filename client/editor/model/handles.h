// What can be dragged on a chosen piece: its patrol marks or edges, a deck's path, a wind's arrow, its links.
#pragma once

#include "editor/model/palette.h"

typedef enum {
    HANDLE_LEFT,
    HANDLE_RIGHT,
    HANDLE_TOP,
    HANDLE_BOTTOM,
    HANDLE_PATH,
    HANDLE_WIND,
    HANDLE_LINK
} HandleKind;

// Each lies in a cell of its own, so that the keys can reach it.
typedef struct {
    HandleKind kind;
    PropertyId link;
    Coord at;
} Handle;

typedef struct {
    Handle each[6 + OBJECT_PROPERTY_CAP];
    int32_t count;
} Handles;

Handles handles_of(Draft *draft, const Palette *palette, MapObject piece);
// The edit of dragging a handle from one pixel to another. A door's link dropped on no door makes one there.
void handle_drag(Draft *draft, const Palette *palette, MapObject piece, Handle handle, Coord from, Coord to);
