// Draws the Understudy's glove (the enemy player's cursor): its wire, its placards, and rings on its targets.
#pragma once

#include "draw/actors/animator.h"
#include "draw/actors/particles.h"
#include "sim/glove.h"

// Times are in ticks.
typedef struct {
    Rig *rig, *cue_card_rig;
    Animator animator;
    int32_t played_id; // the actor that it controls, or 0
    Vec lag;           // its offset from its new place when it last stepped in or out; this is eased away
    float stepped_at;
    const Animation *gesture;
    float gestured_at;
} GloveRenderer;

// Errors are sticky, as with sprite_load. Call glove_renderer_free whatever the result.
void glove_renderer_load(GloveRenderer *renderer, Canvas *canvas, Error *error);
void glove_renderer_free(GloveRenderer *renderer);
// Forgets earlier frames, so that nothing is eased across a camera cut.
void glove_renderer_reset(GloveRenderer *renderer);
void glove_renderer_update(GloveRenderer *renderer, const Frame *frame, bool tansy_is_shown, float now);
// `actors` has the animator of each actor slot, so that the wire can hook onto the one that is controlled.
void glove_renderer_draw(const GloveRenderer *renderer, const EffectContext *effects, const Frame *frame,
                         const Animator actors[ACTOR_CAP]);

// The body that the next-body key would take now.
GloveTarget glove_renderer_next_body(const Frame *frame);
// The translated text of a placard. `placard` is below REMARK_COUNT.
const char *heckle_placard_text(int32_t placard);
