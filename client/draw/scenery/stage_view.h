// The camera and state that scenery is drawn with, and the helpers that its files share.
// Positions are on the map, in pixels: the canvas is already shifted by the camera.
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
    int32_t spring; // the drum that threw Tansy, or NO_THING for the glove's nudge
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

// From back to front.
typedef enum {
    DRAW_LAYER_BACKDROP, // light on the scenery, behind the dressing
    DRAW_LAYER_BEHIND,   // ropes and rigging, behind the ground
    DRAW_LAYER_FLOOR,    // surfaces that can be stood on
    DRAW_LAYER_STANDING, // doors, signs and machines
    DRAW_LAYER_LOOSE,    // pickups and hanging objects
    DRAW_LAYER_FRONT,    // warnings and wind, over the actors
    DRAW_LAYER_COUNT
} DrawLayer;

// One object of the stage, and where it is in this frame.
typedef struct {
    const StageView *view;
    const Thing *thing;
    int32_t index;
    Rect box;
    bool enabled;
} ObjectView;

typedef void ObjectDraw(const ObjectView *object);

// The bottom centre of its box, moved just behind the line that actors walk on.
static inline Vec object_standing_place(const ObjectView *object)
{
    return vec_add(rect_foot(object->box), (Vec){0, -4});
}

static inline int32_t tile_at(float pixels)
{
    return (int32_t)floorf(pixels / TILE_PIXELS);
}

static inline float tile_edge(int32_t tile)
{
    return (float)(tile * TILE_PIXELS);
}

// Sets `home` and `floor_y`.
void stage_view_set_room(StageView *view, Rect room);

// From 0 to 1, once in each period. `phase` is a share of the period.
float stage_view_cycle(const StageView *view, float period, float phase);
// The same as a sine, from -1 to 1.
float stage_view_wave(const StageView *view, float period, float phase);
// A fixed pseudo-random number from 0 to 1 for each seed, to keep similar objects out of step.
float scatter(int32_t seed);
// From -1 to 1: how far the glove has set scenery at this place swinging.
float stage_view_nudge(const StageView *view, Vec at);
bool stage_view_overlaps(const StageView *view, Rect rect);

// Of a line of marks that begins at the left or the top of `box`, `pitch` apart: those that start within the
// box and near the view. An object may be thousands of times the view's size, so draw no others.
typedef struct {
    int32_t first, end;
} Marks;

Marks stage_view_marks_across(const StageView *view, Rect box, float pitch);
Marks stage_view_marks_down(const StageView *view, Rect box, float pitch);

// Whether a layer has had its share of the frame. `before` is from canvas_stats, as the layer began. Only a
// heap of objects in one place comes near it, and drawing all of those could take seconds.
bool stage_view_layer_is_full(const StageView *view, CanvasStats before);

// Every object that could be in view, and more.
ThingList stage_view_things_near(const StageView *view);
// Fills in `object`. False if it is too far from the view for any of it to show, or is disabled and is not a
// hatch: a disabled hatch still bears weight.
bool stage_view_find_object(const StageView *view, int32_t index, ObjectView *object);
// Where a rope going up from here is tied: under ground or a board, or else out of view.
float stage_view_ceiling_y(const StageView *view, Vec from);

// With its shadow, and without.
void prop_draw_shadowed(const StageView *view, Prop prop, Placement placement);
void prop_draw(const StageView *view, Prop prop, Placement placement);
void stage_view_draw_glow(const StageView *view, Vec at, float radius, Colour colour);
void stage_view_draw_rope(const StageView *view, float x, float top, float bottom, float opacity);
// Fills `to` with the drawing: `ends` of it stay as they are on each side, and its middle repeats.
// With ends.y at 0, it keeps its own height.
void stage_view_draw_nine_slice(const StageView *view, Sprite *sprite, Rect to, Vec ends, Colour tint);
// Shades from `colour` at x to nothing at x + reach.
void stage_view_draw_side_shade(const StageView *view, float x, float reach, float top, float bottom,
                                Colour colour);
