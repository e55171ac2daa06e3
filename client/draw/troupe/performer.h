// One puppet on the stage, and what it remembers from frame to frame: it eases from one animation into the
// next, swings and settles, turns edge-on, squashes as it lands and flashes when struck.
#pragma once

#include "draw/rig/stance.h"
#include "sim/tableau.h"

// How long a blow holds the picture of those in it, in ticks.
#define BLOW_HOLD_TICKS 4.0F
#define LONG_AGO (-1e6F)

typedef struct {
    const Animation *animation; // NULL for none
    bool timed;                 // by `ticks`; or else from when it began, or by the ground covered
    float ticks;
} AnimationLayer;

enum { LAYER_BODY, LAYER_HANDS, LAYER_ACTION, LAYER_COUNT };

// What a puppet is doing at one moment. Later layers play over earlier ones.
typedef struct {
    AnimationLayer layers[LAYER_COUNT];
    Vec at, speed;
    int32_t facing;
    bool airborne;
    int32_t card, full_card;
} Acting;

typedef struct {
    const Rig *rig; // NULL if nobody is there
    int32_t id;
    Stance stance;
    Staging staging;

    Acting last;
    float now, began_at, changed_at, landed_at, struck_at;
    Stance unswung, earlier;
    float strides, facing, landing_speed;
    Vec sway, sway_rate;
} Performer;

// `now` is in ticks. A new `id` or rig starts afresh.
void performer_follow(Performer *performer, const Rig *rig, int32_t id, const Acting *direction, float now);
Vec performer_pivot(const Performer *performer, Duty duty);
void performer_draw_shadow(Canvas *canvas, const Performer *performer);
void performer_draw(Canvas *canvas, const Performer *performer);
