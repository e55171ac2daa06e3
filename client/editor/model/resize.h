// Resizing the map by inserting and deleting columns or rows. Objects move with their tiles.
#pragma once

#include "editor/model/palette.h"

typedef enum { AXIS_X, AXIS_Y } Axis;

// Inserts `count` copies of column or row `at`. A negative count deletes that many from `at` on, with their
// objects, except the start and exits. Returns the count actually applied, within the stage's size limits.
int32_t resize_at(Draft *draft, Axis axis, int32_t at, int32_t count);
// Columns change just before the right wall and any exit beside it, and rows at the top. Returns the same.
int32_t resize_to(Draft *draft, Axis axis, int32_t size);
// Appends a walled room to the map, and returns the door in it, or NULL if the map cannot grow.
json_t *resize_add_side_room(Draft *draft, const Palette *palette);
