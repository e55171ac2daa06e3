// Draws a stage's tiles: solid ground, veils (false walls), drops (pits), boards and crates.
#pragma once

#include "draw/scenery/stage_view.h"

// What shows through the gaps in the floor and the dips in the ground. It goes behind everything that stands.
void tiles_draw_depths(const StageView *view);
// `veils_open` runs from 0, when they look like ground, to 1.
void tiles_draw_solid(const StageView *view, float veils_open);
// These go over what they hide.
void tiles_draw_veils(const StageView *view, float veils_open);
// The water or darkness in front of whatever falls into a drop.
void tiles_draw_drops(const StageView *view);
// What marks a dry drop. It goes over any darkness, in which a drop and a shadow look alike.
void tiles_draw_dangers(const StageView *view);

// A board, a deck or a crate is drawn this much outside its place, and keeps this much at each end.
enum { SLICE_MARGIN = 4, SLICE_END = 24 };

// Those of the boards, and of any ground that would otherwise float.
void tiles_draw_ropes(const StageView *view);
void tiles_draw_boards_and_crates(const StageView *view);
// A board or a deck, with its shadow, along the top of `place`.
void tiles_draw_plank(const StageView *view, Sprite *sprite, Rect place);
