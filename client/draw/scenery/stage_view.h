// What is being looked at, and the strokes that all the painters of a stage share.
// Places are on the map, in pixels: the canvas is already shifted by the view.
#pragma once

#include "client/net/frame.h"
#include "draw/scenery/props.h"
#include "draw/scenery/set.h"
#include "draw/shapes.h"
#include "draw/visual_options.h"

enum { FLOOR_DEPTH = 4 * TILE_PIXELS, NUDGE_CAP = 4 };

typedef struct {
    Vec at;
    double when;
} Nudge;

typedef struct {
    Canvas *canvas;
    const PropSprites *props;
    const VisualOptions *options;
    const Set *set;
    const Frame *frame; // NULL behind a scripted scene, and then so is `level`
    const Level *level;
    Rect camera;
    Vec home;      // the view's corner when it is at the bottom left of its room
    float floor_y; // of the stage's own floor; higher ground stands on it
    double seconds;
    bool is_overview;
    const Nudge *nudges; // NUDGE_CAP of them
} StageView;

static inline int32_t tile_at(float pixels)
{
    return (int32_t)floorf(pixels / TILE_PIXELS);
}

static inline float tile_edge(int32_t tile)
{
    return (float)(tile * TILE_PIXELS);
}

// From 0 to 1, once in each period. `phase` is a share of the period.
float stage_view_cycle(const StageView *sight, float period, float phase);
// The same as a sine, from -1 to 1.
float stage_view_wave(const StageView *sight, float period, float phase);
// A steady number from 0 to 1 for each seed, to keep like things out of step.
float scatter(int32_t seed);
// From -1 to 1: how far the glove has set scenery at this place swinging.
float stage_view_nudge(const StageView *sight, Vec at);
bool stage_view_overlaps(const StageView *sight, Rect rect);
// Where a rope going up from here is tied: under ground or a board, or else out of view.
float stage_view_ceiling_y(const StageView *sight, Vec from);

// A piece of the kit with its shadow, and without.
void prop_draw_shadowed(const StageView *sight, Prop piece, Placement placement);
void prop_draw(const StageView *sight, Prop piece, Placement placement);
void stage_view_draw_glow(const StageView *sight, Vec at, float radius, Colour colour);
void stage_view_draw_rope(const StageView *sight, float x, float top, float bottom, float opacity);
// Fills `to` with the drawing: `ends` of it stay as they are on each side, and its middle repeats.
// With ends.y at 0, it keeps its own height.
void stage_view_draw_nine_slice(const StageView *sight, Sprite *sprite, Rect to, Vec ends, Colour tint);
// Shades from `colour` at x to nothing at x + reach.
void stage_view_draw_side_shade(const StageView *sight, float x, float reach, float top, float bottom,
                                Colour colour);
