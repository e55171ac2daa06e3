// The living things of a Frame: Tansy, the actors and the glove, and the scraps and figures that events throw
// up. It keeps time by frame_ticks, so it moves alike at any frame rate and stands still in a pause.
#pragma once

#include "client/net/frame.h"
#include "draw/canvas.h"
#include "draw/visual_options.h"

typedef struct ActorRenderer ActorRenderer;

ActorRenderer *actor_renderer_create(Canvas *canvas, Error *error);
void actor_renderer_destroy(ActorRenderer *renderer);
// Loads a rig for each part, and makes the pixels of those that the stage can send on. Call it whenever a
// stage begins, after any canvas_clear_cache.
bool actor_renderer_preload(ActorRenderer *renderer, const Rules *rules, Error *error);

void actor_renderer_set_options(ActorRenderer *renderer, const VisualOptions *options);
// For the next actor_renderer_advance alone. It copies the frame.
void actor_renderer_set_ghost(ActorRenderer *renderer, const Frame *ghost);

// Once for each frame, before anything below.
void actor_renderer_advance(ActorRenderer *renderer, const Frame *frame);
// To be added to the camera: it shakes after a blow.
Vec actor_renderer_shake(const ActorRenderer *renderer);

// These draw in the map's pixels, so shift the canvas by the camera first.
// Tansy, her button and the actors, with their shadows. What the dark hides from this player is left out.
void actor_renderer_draw_bodies(ActorRenderer *renderer, const Frame *frame);
// What flies in front of the darkness and the house: darts, the glove, warnings, scraps and figures.
void actor_renderer_draw_foreground(ActorRenderer *renderer, const Frame *frame);
// The sim's hit boxes, for --dev.
void actor_renderer_draw_hit_boxes(ActorRenderer *renderer, const Frame *frame);

// What the glove's placard says, translated. `placard` is below PLACARD_COUNT.
const char *heckle_placard_text(int32_t placard);
