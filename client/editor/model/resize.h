// Making the map larger and smaller. Whatever lies beyond the place moves with its tiles.
#pragma once

#include "editor/model/palette.h"

typedef enum { ACROSS, DOWN } Axis;

// Repeats the column or row `at` that many times more; or with a negative count, takes that many away from
// `at` on, with their pieces but for the start and exits. It keeps to the limits, and returns what it did.
int32_t resize_at(Draft *draft, Axis axis, int32_t at, int32_t count);
// Columns come and go just before the far wall and any exit beside it, and rows at the top.
int32_t resize_to(Draft *draft, Axis axis, int32_t size);
// Builds a walled room beyond the map's end, and returns the door in it, or NULL if there is no space.
json_t *resize_add_side_room(Draft *draft, const Palette *palette);
