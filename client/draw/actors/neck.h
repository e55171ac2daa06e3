// The knitted neck of a puppet whose rig has a `neck`, from its head down to the floor; and its loose end.
#pragma once

#include "client/net/frame.h"
#include "draw/actors/animator.h"
#include "draw/actors/particles.h"

typedef struct {
    Sprite *stitches, *splash;
} NeckSprites;

typedef struct {
    float root_x; // where it leaves the floor
    float now;
} Neck;

// Errors are sticky, as with sprite_load.
NeckSprites neck_sprites_load(Canvas *canvas, Error *error);
// `is_new` is for an actor that was not drawn in the last frame. The head of one that is folded is lowered to
// the floor.
void neck_update(Neck *neck, const Frame *frame, const Actor *actor, Animator *animator, bool is_new);
void neck_draw(const Neck *neck, const NeckSprites *sprites, const EffectContext *effects, const Frame *frame,
               const Actor *actor, const Animator *animator);
