// What is being looked at, and the strokes that all the painters of a stage share.
// Places are on the map, in pixels: the canvas is already shifted by the view.
#pragma once

#include "draw/aids.h"
#include "draw/set/kit.h"
#include "draw/set/set.h"
#include "draw/shapes.h"
#include "play/frame.h"

enum { FLOOR_DEPTH = 4 * TILE_PIXELS, NUDGE_CAP = 4 };

typedef struct {
    Vec at;
    double when;
} Nudge;

typedef struct {
    Canvas *canvas;
    const SetKit *kit;
    const Aids *aids;
    const Set *set;
    const Frame *frame; // NULL behind a scripted scene, and then so is `level`
    const Level *level;
    Rect view;
    Vec home;      // the view's corner when it is at the bottom left of its room
    float floor_y; // of the stage's own floor; higher ground stands on it
    double seconds;
    bool is_plan;
    const Nudge *nudges; // NUDGE_CAP of them
} Sight;

static inline int32_t tile_at(float pixels)
{
    return (int32_t)floorf(pixels / TILE_PIXELS);
}

static inline float tile_edge(int32_t tile)
{
    return (float)(tile * TILE_PIXELS);
}

// From 0 to 1, once in each period. `phase` is a share of the period.
float sight_cycle(const Sight *sight, float period, float phase);
// The same as a sine, from -1 to 1.
float sight_wave(const Sight *sight, float period, float phase);
// A steady number from 0 to 1 for each seed, to keep like things out of step.
float scatter(int32_t seed);
// From -1 to 1: how far the glove has set scenery at this place swinging.
float sight_nudge(const Sight *sight, Vec at);
bool sight_shows(const Sight *sight, Rect rect);
// Where a rope going up from here is tied: under ground or a board, or else out of view.
float sight_ceiling(const Sight *sight, Vec from);

// A piece of the kit with its shadow, and without.
void sight_put(const Sight *sight, KitPiece piece, Placing placing);
void sight_put_flat(const Sight *sight, KitPiece piece, Placing placing);
void sight_glow(const Sight *sight, Vec at, float radius, Colour colour);
void sight_rope(const Sight *sight, float x, float top, float bottom, float opacity);
// Fills `to` with the drawing: `ends` of it stay as they are on each side, and its middle repeats.
// With ends.y at 0, it keeps its own height.
void sight_slices(const Sight *sight, Art *art, Rect to, Vec ends, Colour tint);
// Shades from `colour` at x to nothing at x + reach.
void sight_side_shade(const Sight *sight, float x, float reach, float top, float bottom, Colour colour);
