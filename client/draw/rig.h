// A jointed sprite (2D skeletal animation): a drawing, and the animations of art/rigs/NAME.json. docs/art.md
// gives the format.
#pragma once

#include "draw/canvas.h"

typedef struct Rig Rig;

// Whether it has a file, which may still fail to load.
bool rig_exists(const char *name);
// `largest_scale` is the largest that it will be drawn at. Errors are sticky, as with sprite_load.
Rig *rig_load(Canvas *canvas, const char *name, float largest_scale, Error *error);
// Before the canvas is destroyed.
void rig_destroy(Rig *rig);

// The drawing's box, from its anchor.
Rect rig_bounds(const Rig *rig);
bool rig_has_animation(const Rig *rig, const char *animation);
int rig_animation_count(const Rig *rig);
const char *rig_animation_name(const Rig *rig, int index);
// Of one cycle, in ticks; 0 if there is no such animation.
float rig_animation_ticks(const Rig *rig, const char *animation);

// Members left at zero change nothing.
typedef struct {
    Vec at; // its feet, or the ring that the glove hangs by
    float scale, turn;
    bool flip;   // to face left
    Vec stretch; // x through 0 turns it edge-on
    float fade;  // 1 is invisible
    int creases; // 0 to 3: how damaged it looks
    float flash; // toward plain white
} RigPlacement;

// With its shadow, `ticks` (60 to a second) into an animation. One that it does not have plays as "idle".
void rig_draw(Canvas *canvas, const Rig *rig, const char *animation, float ticks, RigPlacement placement);
