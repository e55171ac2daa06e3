// The animation state of one rig from frame to frame: blending between animations, secondary motion, turning
// round, squash on landing, and the flash when hit.
#pragma once

#include "draw/rig_pose.h"
#include "sim/tableau.h"

// How long a hit freezes the animations of those involved, in ticks.
#define HIT_STOP_TICKS 4.0F
#define LONG_AGO (-1e6F)

typedef struct {
    const Animation *animation; // NULL for none
    bool timed;                 // by `ticks`; or else from when it began, or by the ground covered
    float ticks;
} AnimationLayer;

// LAYER_CONDITION is for what lasts through several poses, such as being tangled.
enum { LAYER_BODY, LAYER_LIMBS, LAYER_STRAIN, LAYER_CONDITION, LAYER_ACTION, LAYER_COUNT };

// What a puppet is doing at one moment. Later layers play over earlier ones.
typedef struct {
    AnimationLayer layers[LAYER_COUNT];
    Vec at, speed;
    int32_t facing;
    bool airborne;
    bool hangs; // from a ring, along its cord
    float lean; // in degrees, while it hangs
    int32_t card, full_card;
} AnimationInput;

typedef struct {
    const Rig *rig; // NULL while it is unused
    int32_t id;
    RigPose pose;
    RigPlacement placement;

    AnimationInput last;
    float now, began_at, changed_at, landed_at, struck_at;
    RigPose unswung, earlier;
    float strides, facing, landing_speed, lean;
    Vec sway, sway_rate;
} Animator;

// `now` is in ticks. A new `id` or rig starts afresh.
void animator_update(Animator *animator, const Rig *rig, int32_t id, const AnimationInput *input, float now);
// Turns it about its middle, until the next update.
void animator_tilt(Animator *animator, float degrees, float height);
Vec animator_pivot(const Animator *animator, Attachment attachment);
void animator_draw_shadow(Canvas *canvas, const Animator *animator);
void animator_draw(Canvas *canvas, const Animator *animator);
