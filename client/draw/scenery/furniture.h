// The tiles that are drawn as whole things: boards on their ropes, and crates.
#pragma once

#include "draw/scenery/stage_view.h"

// A board, a deck or a crate is drawn this much outside its place, and keeps this much at each end.
enum { SLICE_MARGIN = 4, SLICE_END = 24 };

// Those of the boards, and of any ground that would otherwise float.
void tiles_draw_ropes(const StageView *sight);
void tiles_draw_boards_and_crates(const StageView *sight);
// A board or a deck, with its shadow, along the top of `place`.
void tiles_draw_plank(const StageView *sight, Sprite *sprite, Rect place);
