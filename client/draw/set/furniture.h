// The tiles that are drawn as whole things: boards on their ropes, and crates.
#pragma once

#include "draw/set/sight.h"

// A board, a deck or a crate is drawn this much outside its place, and keeps this much at each end.
enum { SLICE_MARGIN = 4, SLICE_END = 24 };

// Those of the boards, and of any ground that would otherwise float.
void furniture_draw_ropes(const Sight *sight);
void furniture_draw(const Sight *sight);
// A board or a deck, with its shadow, along the top of `place`.
void furniture_draw_plank(const Sight *sight, Art *art, Rect place);
